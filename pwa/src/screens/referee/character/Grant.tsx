import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasEffect } from "../../../app/abilities";
import { knowing, type OwnEntry, sizing } from "../../../app/grimoire";
import { raising } from "../../../app/requests";
import { useUnsaved } from "../../../app/unsaved";
import type { Game } from "../../../rules/game";
import { gameOf } from "../../../store/ledger";
import { EntryList } from "../../../ui/abilities/EntryList";
import { EntrySummary } from "../../../ui/abilities/EntrySummary";
import { Choice } from "../../../ui/widgets/Choice";
import { NumberForm } from "../../../ui/widgets/NumberForm";
import { Title } from "../../../ui/widgets/Title";
import { abilityWords } from "../../../words/abilities/words";
import { bagWords } from "../../../words/bag/words";
import { signed } from "../../../words/numbers";
import { words } from "../../../words/words";
import { startRoll } from "../event/victims";
import type { RefereeProps } from "../props";
import { type Rule, type Ruling, RulingForm } from "../RulingForm";
import type { Member } from "../roster/members";
import { refereeWords } from "../words";
import { applying, STEPS, stepping } from "./drafts";
import { GiveOrTake, withCarried } from "./Items";
import { gaugesOf } from "./Pools";

const LARGEST = 100_000;

export const hasGrimoire = ({ grimoire }: Game): boolean =>
  grimoire.entries.length + grimoire.counters.length > 0;

/** An advance is no ability: it raises its values. */
const teaching = (entry: OwnEntry): Ruling =>
  entry.raises?.length
    ? (play) => (entry.raises ?? []).map((raise) => raising(play, raise))
    : knowing(entry);

type Props = RefereeProps & { members: Member[]; rule: Rule };

function Counters({ game, members, rule }: Props): JSX.Element {
  const { counters } = game.grimoire;
  const gauges = gaugesOf(game.settings, counters);
  const [index, pick] = useState(-1);
  const gauge = gauges[index];
  const counter = counters.find(({ id }) => id === gauge?.counter);
  const sizeName = counter?.max === undefined ? refereeWords.start : refereeWords.max;
  return (
    <section class="card stack amounts">
      <Choice<number>
        label={refereeWords.counters}
        options={[...gauges.keys()]}
        value={index}
        onChange={pick}
        text={(each) => gauges[each]?.name}
      />
      {gauge && (
        <Choice
          label={gauge.name}
          options={STEPS}
          value={undefined}
          onChange={(by) => rule(members, stepping(gauge, by))}
          text={signed}
        />
      )}
      {counter && (
        <NumberForm
          key={counter.id}
          {...{ label: sizeName, action: words.store, min: 0, max: LARGEST }}
          onSubmit={(size) => rule(members, sizing(counter, size))}
        />
      )}
    </section>
  );
}

function Entries({ join, game, members, rule }: Props): JSX.Element {
  const [entries, { counters }] = [withCarried(game, members), game.grimoire];
  const [id, pick] = useState("");
  const [, setEffect] = useUnsaved<string>(gameOf({ join: join.id }), "effect");
  const entry = entries.find((each) => each.id === id);
  const action = (label: string, concerns: (member: Member) => unknown, ruling: Ruling) => {
    const concerned = members.filter(concerns);
    return (
      <button type="button" disabled={!concerned.length} onClick={() => rule(concerned, ruling)}>
        {label} {members.length > 1 && `(${concerned.length})`}
      </button>
    );
  };
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => {
    actions.current?.scrollIntoView({ block: "nearest" });
  }, [id]);
  const knows = (member: Member) => member.abilities.some((each) => each.id === id);
  const roll = (danger: string) => {
    setEffect(id);
    startRoll(join.id, "roll", danger, ...members.map(({ character }) => character));
  };
  return (
    <div class="stack">
      <EntryList
        label={entries.some(({ item }) => item) ? bagWords.withAbilities : abilityWords.abilities}
        items={entries}
        first={
          members.length === 1
            ? members.flatMap((m) => m.abilities.concat(m.items)).map((each) => each.id)
            : []
        }
        pressed={[id]}
        onPick={pick}
      />
      {entry && (
        <EntrySummary {...{ entry, counters }}>
          {entry.item && <GiveOrTake key={id} {...{ entry, members, rule }} />}
          <div class="grid granting" ref={actions}>
            {!entry.item && action(refereeWords.teach, (member) => !knows(member), teaching(entry))}
            {!entry.item && action(refereeWords.withdraw, knows, knowing(entry, false))}
            {entry.danger ? (
              <button type="button" onClick={() => roll(entry.danger ?? "")}>
                {refereeWords.rollFor}
              </button>
            ) : (
              hasEffect(entry) &&
              action(refereeWords.apply, ({ status }) => status !== "dead", applying(entry))
            )}
          </div>
        </EntrySummary>
      )}
    </div>
  );
}

/** Counters, entries and effects with no dice, for one character or for many. */
export function Grant(props: RefereeProps & { ids: string[]; back: string }): JSX.Element {
  const members = props.roster.filter(({ character }) => props.ids.includes(character));
  const names = members.map(({ name }) => name).join(", ");
  const several = members.length !== 1;
  return (
    <>
      <Title
        text={words.labelled(
          refereeWords.grant,
          several ? refereeWords.found(members.length) : names,
        )}
        back={props.back}
      />
      <RulingForm name="grant">
        {(rule, reasonField) => (
          <div class="columns">
            <div class="stack">
              {reasonField}
              <Counters {...props} {...{ members, rule }} />
            </div>
            {props.game.grimoire.entries.length > 0 && (
              <Entries {...props} {...{ members, rule }} />
            )}
          </div>
        )}
      </RulingForm>
      {several && <p class="soft">{names}</p>}
    </>
  );
}
