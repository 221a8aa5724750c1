import "../../../ui/roll/pick-danger.css";
import "../../../ui/widgets/tray.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { currentPath, goInstead } from "../../../app/route";
import { DANGERS, type Danger, SCORES } from "../../../rules/tables";
import { DangerButtons } from "../../../ui/sheet/DangerButtons";
import { Choice } from "../../../ui/widgets/Choice";
import { Title } from "../../../ui/widgets/Title";
import { rollWords } from "../../../words/roll/words";
import { plain } from "../../../words/search";
import { words } from "../../../words/words";
import { Grant, hasGrimoire } from "../character/Grant";
import type { RefereeProps } from "../props";
import { whoPlays } from "../roster/MemberLink";
import { type Member, search } from "../roster/members";
import { RosterSearch } from "../roster/RosterSearch";
import { refereeWords } from "../words";
import { GroupResult } from "./GroupResult";
import { GroupRoll } from "./GroupRoll";
import { groupAddress, npcScore, startRoll } from "./victims";
import { eventWords } from "./words";

interface Props {
  /** Without one, they are picked to be granted something. */
  danger: Danger | undefined;
  roster: Member[];
  victims: string[];
}

function PickVictims({ danger, roster, victims }: Props): JSX.Element {
  const [query, setQuery] = useState("");
  const living = roster.filter((m) => !m.archived && !m.status.startsWith("dead"));
  const purpose = danger ?? "grant";
  const present = living.filter((m) => m.present).map(({ character }) => character);
  const doubtful = roster.filter(
    (m) => m.present && !m.archived && m.status === "dead_unconfirmed",
  );
  const found = search(living, query).map(({ character }) => character);
  const nameOf = (id: string) => roster.find((m) => m.character === id)?.name ?? eventWords.npc;
  // From the address itself, which is ahead of the screen between two quick taps.
  const choose = (added: string[], removed: string[] = []) => {
    const others = currentPath()
      .slice(4)
      .filter((each) => !removed.includes(each));
    goInstead(groupAddress("pick", purpose, ...others, ...added));
  };
  const toggle = ({ character, group }: Member, chosen: boolean) => {
    choose(chosen ? [] : [character], [character]);
    // A name that found its victim makes way for the next one. A group's list stays.
    if (search([{ key: plain(group) }], query).length) return;
    setQuery("");
    document.querySelector<HTMLElement>("[type=search]")?.focus();
  };
  return (
    <>
      <Title
        text={eventWords.victimsOf(danger ? words.fields[danger] : refereeWords.grant)}
        back="/referee/group"
      />
      {danger ? (
        <details class="play scores">
          <summary>{eventWords.addNpc}</summary>
          <Choice
            label={rollWords.score}
            options={SCORES}
            value={undefined}
            onChange={(score) => choose([`${score}`])}
          />
        </details>
      ) : (
        present.length > 0 && (
          <a class="button play" href={`#${groupAddress("grant", ...present)}`}>
            {eventWords.everyonePresent(present.length)}
          </a>
        )
      )}
      {!danger && doubtful.length > 0 && (
        <>
          <p class="note">{eventWords.skipsDead(doubtful.map(({ name }) => name).join(", "))}</p>
          <a
            class="button"
            href={`#${groupAddress("grant", ...present, ...doubtful.map((m) => m.character))}`}
          >
            {eventWords.withDead(present.length + doubtful.length)}
          </a>
        </>
      )}
      {victims.map(
        (id, index) =>
          npcScore(id) !== undefined && (
            <button
              key={index}
              type="button"
              onClick={() =>
                goInstead(groupAddress("pick", purpose, ...victims.filter((_, at) => at !== index)))
              }
            >
              {eventWords.removeNpc(id)}
            </button>
          ),
      )}
      <div class="stack victims">
        <RosterSearch
          members={living}
          query={query}
          onQuery={setQuery}
          row={(member) => {
            const chosen = victims.includes(member.character);
            return (
              <button
                type="button"
                class="victim play"
                aria-pressed={chosen}
                onClick={() => toggle(member, chosen)}
              >
                {chosen && "✓ "}
                {member.name} <small>{whoPlays(member)}</small>
              </button>
            );
          }}
        >
          {query.trim() && found.length > 1 && (
            <button type="button" onClick={() => choose(found, found)}>
              {eventWords.chooseAll(found.length)}
            </button>
          )}
        </RosterSearch>
      </div>
      {victims.length > 0 && (
        <a
          class="button primary tall tray proceed"
          href={`#${groupAddress(danger ? `roll/${danger}` : purpose, ...victims)}`}
        >
          {danger
            ? eventWords.proceed(victims.length)
            : eventWords.proceedWith(refereeWords.found(victims.length))}{" "}
          <small>{victims.map(nameOf).join(", ")}</small>
        </a>
      )}
    </>
  );
}

/**
 * `#/referee/group`, then `pick/<danger>/<victims…>`, `roll/…` and `result/<rolls…>`, or else
 * `pick/grant/<ids…>` and `grant/<ids…>`.
 */
export function GroupScreen(props: RefereeProps): JSX.Element {
  const [step, ...rest] = props.path;
  const [name, ...victims] = rest;
  const danger = DANGERS.find((each) => each === name);
  if (step === "result") return <GroupResult join={props.join.id} rolls={rest} />;
  if (danger && step === "roll") return <GroupRoll {...props} {...{ danger, victims }} />;
  if (step === "grant")
    return <Grant {...props} ids={rest} back={groupAddress("pick", step, ...rest)} />;
  if (danger || name === "grant")
    return <PickVictims roster={props.roster} {...{ danger, victims }} />;
  return (
    <>
      <Title text={eventWords.groupRoll} />
      <p>{words.roll.pickDanger}</p>
      <div class="pick-danger">
        <DangerButtons onPick={(each) => startRoll(props.join.id, "pick", each)} />
      </div>
      {hasGrimoire(props.game) && (
        <a class="button tall play" href={`#${groupAddress("pick", "grant")}`}>
          {refereeWords.grant} <small>{eventWords.grantHint}</small>
        </a>
      )}
    </>
  );
}
