import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Play } from "../../../app/character";
import { loadCharacter, playAt } from "../../../app/character";
import { store } from "../../../app/phone";
import { adjustment } from "../../../app/pools";
import { now } from "../../../app/time";
import type { Pool } from "../../../rules/tables";
import { POOLS } from "../../../rules/tables";
import { words } from "../../../words/words";
import type { Rule } from "../RulingForm";

/** HP, MP and the rest. Here a step is a ruling: it takes the reason, and can be handed over. */
export function Pools({ play, rule }: { play: Play; rule: Rule }): JSX.Element {
  const { sheet, game } = play;
  const taps = useRef<Promise<void>>(Promise.resolve());
  // Taps can outrun the screen, so each waits its turn and is checked against the stored sheet.
  const adjust = async (pool: Pool, by: number) => {
    const stored = playAt(await store.read((tx) => loadCharacter(tx, play)), now());
    const { current, max } = (stored ?? play).sheet.pools[pool];
    if (current + by >= 0 && current + by <= max) await rule(play, adjustment(play, pool, by));
  };
  const shown = POOLS.filter(
    (pool) => sheet.pools[pool].max && (pool !== "techniques" || game.settings.show_techniques),
  );
  return (
    <div class="grid gauges">
      {shown.map((pool) => {
        const { current, max } = sheet.pools[pool];
        const label = words.pools[pool];
        const step = (by: number) => (
          <button
            type="button"
            data-repeats
            aria-label={(by < 0 ? words.less : words.more)(label)}
            disabled={current === (by < 0 ? 0 : max)}
            onClick={() => {
              const next = () => adjust(pool, by);
              taps.current = taps.current.then(next, next);
            }}
          >
            {by < 0 ? "−" : "+"}
          </button>
        );
        return (
          <div key={pool}>
            <small>{label}</small>
            {step(-1)}
            <output aria-label={label}>
              <b>{current}</b>/{max}
            </output>
            {step(1)}
          </div>
        );
      })}
    </div>
  );
}
