import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { maySave, saving } from "../../../app/abilities";
import { useStored } from "../../../app/hooks";
import { disclosure } from "../../../app/secrets";
import type { Draft } from "../../../rules/changes";
import { hasKilled } from "../../../rules/conditions";
import { attemptable } from "../../../rules/resistances";
import type { Means } from "../../../rules/tables";
import { conditionWords } from "../../../words/conditions/words";
import { words } from "../../../words/words";
import type { Ruling, RulingProps } from "../RulingForm";
import { refereeWords } from "../words";

/** The likely rulings on an open condition: a verdict once it has killed, else what ends it. */
export function Treatment({ play, condition, rule }: RulingProps): JSX.Element {
  const { sheet, now } = play;
  const { id, late_cure } = condition;
  const [picked, pick] = useState<Means>();
  const secret = useStored((tx) => disclosure(tx, play, condition)) ?? [];
  const button = (label: string, ...drafts: Ruling[]) => (
    <button
      key={label}
      type="button"
      onClick={() => {
        pick(undefined);
        rule(play, ...drafts);
      }}
    >
      {label}
    </button>
  );
  if (hasKilled(condition, now)) {
    const verdict = (dead: boolean): Draft => ({ kind: "death", data: { dead, condition: id } });
    return (
      <>
        <p class="note">{late_cure ? conditionWords.lateCure : refereeWords.cureMayBeUnsent}</p>
        <div class="grid">
          {button(conditionWords.confirmDeath, verdict(true))}
          {button(conditionWords.reverseDeath, verdict(false))}
        </div>
      </>
    );
  }
  const legal = attemptable(condition, sheet.pools.hp.current > 0);
  const remedy = legal.find(({ means }) => means === picked);
  if (remedy) {
    const { means, ends } = remedy;
    return (
      <>
        <h3>{conditionWords.whoDidIt(conditionWords.means[means])}</h3>
        <div class="grid">
          {remedy.by.map((by) =>
            button(
              conditionWords.by[by] + (by === "self" ? ` (${sheet.name})` : ""),
              { kind: "remedy", data: { condition: id, means, by } },
              ...(ends ? [] : secret),
            ),
          )}
          <button type="button" class="quiet" onClick={() => pick(undefined)}>
            {words.back}
          </button>
        </div>
      </>
    );
  }

  return (
    <div class="grid">
      {button(refereeWords.lift, { kind: "lift", data: { condition: id } })}
      {legal.map(({ means, by }) => (
        <button key={means} type="button" class="tall" onClick={() => pick(means)}>
          {conditionWords.means[means]}{" "}
          <small>{by.map((each) => refereeWords.helpers[each]).join(words.or)}</small>
        </button>
      ))}
      {maySave(play, condition) && button(words.save, (stored) => saving(stored, id))}
    </div>
  );
}
