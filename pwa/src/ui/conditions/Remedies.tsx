import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { priceOf, unpaid, using } from "../../app/abilities";
import type { Play } from "../../app/character";
import { curesFor } from "../../app/cures";
import { useOnce } from "../../app/hooks";
import { act, announce, save } from "../../app/phone";
import type { Entry } from "../../rules/changes";
import { type Condition, effectOf } from "../../rules/conditions";
import { attemptable } from "../../rules/resistances";
import type { Danger, Helper, Remedy } from "../../rules/tables";
import { abilityWords } from "../../words/abilities/words";
import { whoMay } from "../../words/conditions/remedies";
import { conditionWords } from "../../words/conditions/words";
import { costText } from "../../words/grimoire/entryText";
import { dotted } from "../../words/lists";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

interface Props {
  play: Play;
  condition: Condition;
  danger: Danger;
  /** Controls on the same row. */
  children?: ComponentChildren;
}

/** One way to treat it: a remedy of the tables, or one of the character's own entries. */
interface RemedyOption {
  key: string;
  name: string;
  hint: string;
  question: string;
  by: Helper[];
  /** In place of "By myself". */
  alone?: string;
  take(by: Helper): Promise<unknown>;
}

const byTable = (play: Play, condition: Condition, { means, by, ends }: Remedy): RemedyOption => ({
  ...{ key: means, name: conditionWords.means[means], hint: whoMay(by, play.referee), by },
  question: conditionWords.whoDidIt(conditionWords.means[means]),
  async take(by) {
    // It reads the history, which the first frame does without.
    const { disclosure } = await import("../../app/secrets");
    return save(async (tx) =>
      tx.record(
        play,
        { kind: "remedy", data: { condition: condition.id, means, by } },
        ...(ends ? [] : await disclosure(tx, play, condition)),
      ),
    );
  },
});

function byEntry(
  play: Play,
  { id: condition }: Condition,
  entry: Entry,
  by: Helper[],
): RemedyOption {
  const { id: key, name, item, call } = entry;
  const cost = costText({ costs: priceOf({ ...entry, item: undefined }) }, play.sheet.counters);
  const hint = [by.includes("self") ? item && abilityWords.inBag : whoMay(by, play.referee), cost];
  return {
    ...{ key, name, by, alone: abilityWords.use, hint: dotted(hint) },
    question: call ? words.labelled(name, abilityWords.quoted(call)) : name,
    take: (by) =>
      act(play, (stored) =>
        unpaid(stored, entry).length ? [] : using(stored, entry, { onSelf: true, condition, by }),
      ),
  };
}

/**
 * Two taps record an attempt that worked: what was used, then by whom. The question opens above the
 * remedies, which stay where they are, so a second tap on one answers nothing.
 */
export function Remedies({ play, condition, danger, children }: Props): JSX.Element {
  const [picked, pick] = useState<string>();
  const once = useOnce();
  const all = effectOf(condition)?.remedies ?? [];
  const cures = useMemo(
    () => curesFor(play, condition).filter(({ entry }) => !unpaid(play, entry).length),
    [play.sheet, condition],
  );
  const legal = [
    ...cures.map(({ entry, by }) => byEntry(play, condition, entry, by)),
    ...attemptable(condition, play.sheet.pools.hp.current > 0).map((each) =>
      byTable(play, condition, each),
    ),
  ];
  const later = all.filter(({ after }) => after && !condition.steps.includes(after));
  const remedy = legal.find(({ key }) => key === picked);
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

  const apply = async ({ name, take }: RemedyOption, by: Helper) => {
    if (!(await take(by))) return;
    announce(`${name} · ${conditionWords.by[by]}`);
    pick(undefined);
  };
  return (
    <>
      <h3>{conditionWords.aim[danger]}</h3>
      <div class="remedies play">
        {legal.map(({ key, name, hint }) => (
          <button
            key={key}
            type="button"
            class="tall remedy"
            aria-expanded={key === picked}
            onClick={() => pick(key)}
          >
            {name} <small>{hint}</small>
          </button>
        ))}
        {remedy && (
          <div class="card helpers" ref={question}>
            <h4>{remedy.question}</h4>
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
                onClick={() => once(() => apply(remedy, by))}
              >
                {(by === "self" && remedy.alone) || conditionWords.by[by]}{" "}
                {play.referee && by === "self" && `(${play.sheet.name})`}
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
