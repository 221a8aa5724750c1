import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { act } from "../../app/phone";
import { actsAsReferee, adjustment, type Gauge, levelOf } from "../../app/pools";
import { keyOf } from "../../rules/modifiers";
import type { Pool } from "../../rules/tables";
import { hourText } from "../../words/time";
import { words } from "../../words/words";

function stateOf({ sheet }: Play, gauge: Gauge) {
  const { current = 0, max = null } = levelOf(sheet, gauge) ?? {};
  const reserves = sheet.reserves.filter(({ of }) => of === keyOf(gauge));
  const extra = reserves.reduce((sum, each) => sum + each.current, 0);
  const allows = (by: number) => (by < 0 ? current + extra > 0 : current !== max);
  return { current, max, extra, allows, plain: !reserves.length };
}

async function step(shown: Play, gauge: Gauge, by: number): Promise<void> {
  const plain = !gauge.counter && stateOf(shown, gauge).plain;
  const abilities = !plain && (await import("../../app/abilities" /* pack: play */));
  await act(shown, (play) => {
    if (!stateOf(play, gauge).allows(by)) return [];
    return abilities ? abilities.moving(play, gauge, by) : [adjustment(play, gauge.of as Pool, by)];
  });
}

/** A pool or a counter, with its reserves. With nothing to show or to move, it takes no room. */
export function PoolTile(props: Gauge & { play: Play; label: string }): JSX.Element | null {
  const { play, label } = props;
  const { current, max, extra, allows, plain } = stateOf(play, props);
  const due = play.sheet.refills[keyOf(props)];
  const locked =
    !actsAsReferee(play) &&
    play.game.grimoire.counters.some(
      ({ id, referee_only }) => id === props.counter && referee_only,
    );
  if (plain && !(max ?? (current || !locked))) return null;
  return (
    <section class={`card pool${max && !allows(-1) ? " empty" : ""}`} aria-label={label}>
      <h2>{label}</h2>
      <output aria-label={label}>
        <b>{current}</b>
        {max !== null && `/${max}`}
        {extra > 0 && <strong> +{extra}</strong>}
      </output>
      {!locked &&
        [-1, 1].map((by) => (
          <button
            key={by}
            type="button"
            data-repeats
            aria-label={(by < 0 ? words.less : words.more)(label)}
            disabled={!allows(by)}
            onClick={() => step(play, props, by)}
          >
            {by < 0 ? "−" : "+"}
          </button>
        ))}
      {due && allows(1) && <small>{words.refill(hourText(new Date(due)))}</small>}
    </section>
  );
}
