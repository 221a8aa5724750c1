import type { JSX } from "preact";
import { loadCharacter, type Play, playAt } from "../../app/character";
import { save } from "../../app/phone";
import { adjustment } from "../../app/pools";
import { now } from "../../app/time";
import { type Pool, tables, VALUES } from "../../rules/tables";
import { hourText } from "../../words/time";
import { words } from "../../words/words";

/** Why a character has no save, which is the case of every starting character. */
function whyNoSave({ game, sheet }: Play): string {
  const { save_sources, values } = tables.characteristics;
  const sources = save_sources[game.settings.saves_from].map((name) => words.fields[name]);
  const needed = VALUES.find((value) => (values[value]?.saves ?? 0) + sheet.saves_bonus > 0);
  return sources.length && needed ? words.noSave(sources.join(words.or), needed) : words.none;
}

/** Taps can outrun the screen, so each one is checked against the stored sheet. */
const step = (shown: Play, pool: Pool, by: number) =>
  save(async (tx) => {
    const loaded = await loadCharacter(tx, shown);
    const unchanged = loaded.ledger.stamp === shown.ledger.stamp;
    const play = unchanged ? { ...shown, ...loaded, now: now() } : playAt(loaded, now());
    if (!play) return;
    const { current, max } = play.sheet.pools[pool];
    if (current + by < 0 || current + by > max) return;
    await tx.recordIn(play.ledger, adjustment(play, pool, by));
  });

export function PoolTile({ play, pool }: { play: Play; pool: Pool }): JSX.Element {
  const { current, max } = play.sheet.pools[pool];
  const due = play.sheet.refills[pool];
  const refill = due && new Date(due);
  const label = words.pools[pool];
  return (
    <section class={`card pool${max && !current ? " empty" : ""}`} aria-label={label}>
      <h2>{label}</h2>
      <output aria-label={label}>
        <b>{current}</b>/{max}
      </output>
      {max > 0 && (
        <>
          <button
            type="button"
            data-repeats
            aria-label={words.less(label)}
            disabled={!current}
            onClick={() => step(play, pool, -1)}
          >
            −
          </button>
          <button
            type="button"
            data-repeats
            aria-label={words.more(label)}
            disabled={current === max}
            onClick={() => step(play, pool, 1)}
          >
            +
          </button>
        </>
      )}
      {!max && pool === "saves" && <small>{whyNoSave(play)}</small>}
      {refill && current < max && <small>{words.refill(hourText(refill))}</small>}
    </section>
  );
}
