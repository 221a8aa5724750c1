import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { available, type Gauge, levelOf } from "../../../app/amounts";
import type { Play } from "../../../app/character";
import { keyOf } from "../../../rules/modifiers";
import { POOLS, type Settings } from "../../../rules/tables";
import { words } from "../../../words/words";
import type { Rule } from "../RulingForm";
import { stepping } from "./drafts";

/** The pools that a game plays with, then its counters. */
export const gaugesOf = (
  { show_techniques }: Settings,
  counters: { id: string; name: string }[],
): (Gauge & { name: string })[] => [
  ...POOLS.filter((of) => of !== "techniques" || show_techniques).map((of) => ({
    of,
    name: words.pools[of],
  })),
  ...counters.map(({ id, name }) => ({ of: "counter" as const, counter: id, name })),
];

/** HP, MP and the rest. Here a step is a ruling: it takes the reason, and can be handed over. */
export function Pools({ play, rule }: { play: Play; rule: Rule }): JSX.Element {
  const { sheet, game } = play;
  const limited = [...sheet.abilities, ...sheet.items].flatMap(({ id, name, uses }) =>
    uses ? { of: "uses" as const, entry: id, name } : [],
  );
  const taps = useRef<Promise<void>>(Promise.resolve());
  return (
    <div class="grid gauges">
      {[...gaugesOf(game.settings, sheet.counters), ...limited].map((gauge) => {
        const { current = 0, max } = levelOf(sheet, gauge) ?? {};
        const left = available(play, gauge);
        const { name } = gauge;
        const step = (by: number) => (
          <button
            type="button"
            data-repeats
            aria-label={(by < 0 ? words.less : words.more)(name)}
            disabled={by < 0 ? !left : current === max}
            onClick={() => {
              // Taps can outrun the screen, so each waits its turn.
              const next = () => rule(play, stepping(gauge, by));
              taps.current = taps.current.then(next, next);
            }}
          >
            {by < 0 ? "−" : "+"}
          </button>
        );
        return (
          (max !== 0 || left > 0) && (
            <div key={keyOf(gauge)} class={gauge.of}>
              <small>{name}</small>
              {step(-1)}
              <output aria-label={name}>
                <b class="figure">{current}</b>
                {max !== null && `/${max}`}
                {left > current && ` +${left - current}`}
              </output>
              {step(1)}
            </div>
          )
        );
      })}
    </div>
  );
}
