import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { announce, save } from "../../app/phone";
import { type Condition, effectOf } from "../../rules/conditions";
import { attemptable } from "../../rules/resistances";
import type { Danger, Helper, Means } from "../../rules/tables";
import { whoMay } from "../../words/conditions/remedies";
import { conditionWords } from "../../words/conditions/words";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

interface Props {
  play: Play;
  condition: Condition;
  danger: Danger;
  /** Controls on the same row. */
  children?: ComponentChildren;
}

/**
 * Two taps record an attempt that worked: what was used, then by whom. The question opens above the
 * remedies, which stay where they are, so a second tap on one answers nothing.
 */
export function Remedies({ play, condition, danger, children }: Props): JSX.Element {
  const [picked, pick] = useState<Means>();
  const once = useOnce();
  const all = effectOf(condition)?.remedies ?? [];
  const legal = attemptable(condition, play.sheet.pools.hp.current > 0);
  const later = all.filter(({ after }) => after && !condition.steps.includes(after));
  const remedy = legal.find(({ means }) => means === picked);
  const question = useRef<HTMLDivElement>(null);
  useEffect(() => {
    question.current?.scrollIntoView({ block: "nearest" });
  }, [picked]);
  if (!legal.length) {
    return (
      <div class="remedies play">
        <b>{all.length ? conditionWords.noRemedyAlone : conditionWords.noRemedy}</b>
        {children}
      </div>
    );
  }

  const apply = async (means: Means, by: Helper) => {
    // It reads the history, which the first frame does without.
    const { disclosure } = await import("../../app/secrets");
    const stored = await save(async (tx) =>
      tx.record(
        play,
        { kind: "remedy", data: { condition: condition.id, means, by } },
        ...(remedy?.ends ? [] : await disclosure(tx, play, condition)),
      ),
    );
    if (stored) {
      announce(`${conditionWords.means[means]} · ${conditionWords.by[by]}`);
      pick(undefined);
    }
  };
  return (
    <>
      <h3>{conditionWords.aim[danger]}</h3>
      <div class="remedies play">
        {legal.map(({ means, by }) => (
          <button
            key={means}
            type="button"
            class="tall remedy"
            aria-expanded={means === picked}
            onClick={() => pick(means)}
          >
            {conditionWords.means[means]} <small>{whoMay(by, play.referee)}</small>
          </button>
        ))}
        {remedy && (
          <div class="card helpers" ref={question}>
            <h4>{conditionWords.whoDidIt(conditionWords.means[remedy.means])}</h4>
            <button
              type="button"
              class="quiet"
              aria-label={words.back}
              onClick={() => pick(undefined)}
            >
              <Icon name="back" />
            </button>
            {remedy.by.map((by) => (
              <button
                key={by}
                type="button"
                class="primary"
                onClick={() => once(() => apply(remedy.means, by))}
              >
                {conditionWords.by[by]} {play.referee && by === "self" && `(${play.sheet.name})`}
              </button>
            ))}
          </div>
        )}
        {children}
      </div>
      {later.length > 0 && (
        <small>
          {conditionWords.afterwards(
            later.map(({ means }) => conditionWords.means[means]).join(words.or),
          )}
        </small>
      )}
    </>
  );
}
