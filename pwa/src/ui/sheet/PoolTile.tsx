import type { JSX } from "preact";
import { actsAsReferee, armourIn, available, type Gauge, levelOf, moving } from "../../app/amounts";
import type { Play } from "../../app/character";
import { useDrawn } from "../../app/hooks";
import { act } from "../../app/phone";
import { keyOf } from "../../rules/modifiers";
import { POOLS } from "../../rules/tables";
import type { Place } from "../../store/ledger";
import { hourText } from "../../words/time";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";
import { Pips } from "../widgets/Pips";

function stateOf(play: Play, gauge: Gauge) {
  const { sheet } = play;
  const { current = 0, max = null } = levelOf(sheet, gauge) ?? {};
  const reserves = sheet.reserves.filter(({ of }) => of === keyOf(gauge));
  const extra = reserves.reduce((sum, each) => sum + each.current, 0);
  // What a wound would meet first.
  const armour =
    gauge.of === "hp" &&
    armourIn(play).find(({ id }) => available(play, { of: "counter", counter: id }));
  const allows = (by: number) => (by < 0 ? current + extra > 0 || !!armour : current !== max);
  return { current, max, extra, armour, allows };
}

const step = (place: Place, gauge: Gauge, by: number) =>
  act(place, (play) => (stateOf(play, gauge).allows(by) ? moving(play, gauge, by) : []));

export interface Tile extends Gauge {
  label: string;
  /** A counter that only referees move, which is shown as a plain number. */
  locked?: boolean;
}

/** Besides HP and Lutte. With more, the smallest phone would have no room for a countdown. */
const MOST_FIXED = 5;

/**
 * The pools and counters that follow HP: those of the fixed block, which no action of play changes,
 * and the others, such as one that only a reserve fills.
 */
export function tilesOf(play: Play): { fixed: Tile[]; others: Tile[] } {
  const { sheet, game } = play;
  const isLocked = (counter: string) =>
    !actsAsReferee(play) && game.grimoire.counters.some((c) => c.id === counter && c.referee_only);
  const pools = POOLS.filter(
    (of) => of !== "hp" && (of !== "techniques" || game.settings.show_techniques),
  );
  const all: Tile[] = [
    ...pools.map((of) => ({ of, label: words.pools[of] })),
    ...sheet.counters.map(
      ({ id, name }): Tile => ({ of: "counter", counter: id, label: name, locked: isLocked(id) }),
    ),
  ];
  // A maximum that only a passing effect gives, or takes away, adds no tile and removes none.
  const passing = (tile: Tile) =>
    sheet.bonuses.reduce((sum, b) => (b.effect && b.of === keyOf(tile) ? sum + b.by : sum), 0);
  const playable = all.filter((tile) => !tile.locked && stateOf(play, tile).max !== passing(tile));
  const fixed = playable.slice(0, MOST_FIXED);
  const others = all.filter((tile) => {
    const { current, max, extra } = stateOf(play, tile);
    return !fixed.includes(tile) && (playable.includes(tile) || extra || max || current);
  });
  return { fixed, others };
}

/** A pool or a counter, with its reserves, between its − and its +. Its size never changes. */
export function PoolTile(props: Tile & { play: Play }): JSX.Element {
  const { play, label, ...gauge } = props;
  const state = stateOf(play, gauge);
  const { current, max, extra, armour, allows } = state;
  const empty = !!max && !current && !extra;
  const due = empty && play.sheet.refills[keyOf(gauge)];
  const draw = () => (
    <section class={`card pool play ${gauge.of}${empty ? " empty" : ""}`} aria-label={label}>
      <div class="reading">
        <h2>
          {label}
          {armour && <small> · {words.lostFirst(armour.name)}</small>}
        </h2>
        <output aria-label={label}>
          <b class="figure">{current}</b>
          {max !== null && `/${max}`}
          {extra > 0 && <strong> +{extra}</strong>}
        </output>
        {due ? (
          <span>{words.refill(hourText(new Date(due)))}</span>
        ) : (
          <Pips current={current} max={max ?? 0} />
        )}
      </div>
      {[-1, 1].map((by) => (
        <button
          key={by}
          type="button"
          data-repeats
          aria-label={(by < 0 ? words.less : words.more)(label)}
          disabled={!allows(by)}
          onClick={() => step(play, gauge, by)}
        >
          <Icon path={by < 0 ? "M5 12h14" : "M5 12h14M12 5v14"} />
        </button>
      ))}
    </section>
  );
  return useDrawn(draw, [play.join, play.character, label, gauge, state, due]);
}
