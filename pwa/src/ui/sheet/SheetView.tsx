import "./sheet.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Play } from "../../app/character";
import { editText } from "../../app/edits";
import type { Fields } from "../../rules/changes";
import { byReferee, KINDS, ofKind } from "../../rules/changes";
import { liveChanges } from "../../rules/history";
import { CHARACTERISTICS, POOLS } from "../../rules/tables";
import { LOCAL, WITHDRAWN } from "../../store/ledger";
import { language } from "../../words/catalogue";
import { words } from "../../words/words";
import { onDemand } from "../frame/onDemand";
import { PoolTile } from "./PoolTile";

export const Conditions = onDemand(
  async () => (await import("../conditions/Conditions" /* pack: play */)).Conditions,
);

const refereesEdits = (play: Play) =>
  play.sheet.refereed.flatMap((field) => {
    const sets = ofKind(
      liveChanges(play.ledger.changes.filter((c) => !KINDS[c.kind].per_event)),
      "set",
    );
    const set = sets.findLast((c) => byReferee(c) && c.data.field === field);
    return set ? `${words.fields[field as keyof Fields]} ${editText(play, set)}` : [];
  });

function Notes({ play }: { play: Play }): JSX.Element {
  const { sheet, ledger, join, outdated } = play;
  const edited = useMemo(() => refereesEdits(play), [ledger, language()]);
  const notes = [
    outdated && words.needsUpdate,
    sheet.archived && words.archived,
    !sheet.approved && join !== LOCAL && words.unapproved,
    edited.length && words.refereed(edited.join(", ")),
    ledger.sealed.some((sealed) => sealed.unconfirmed.length) && words.unconfirmed,
  ];
  return (
    <>
      {notes.filter(Boolean).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {ledger.rejected.length > 0 && (
        <a class="card harm" href="#/status">
          {ledger.rejected.some(({ code }) => code === WITHDRAWN)
            ? words.withdrawn
            : words.turnedDown}
        </a>
      )}
    </>
  );
}

/** A character's state and the controls to play it, most urgent first. `children` follow the pools. */
export function SheetView({
  play,
  children,
}: {
  play: Play;
  children?: ComponentChildren;
}): JSX.Element {
  const { sheet, game } = play;
  const dead = sheet.status === "dead";
  const has = (lethal: boolean) => sheet.conditions.some((c) => c.lethal === lethal);
  const pools = POOLS.filter((pool) => pool !== "techniques" || game.settings.show_techniques);
  return (
    <>
      <Notes play={play} />
      {!dead && !sheet.pools.hp.current && (
        <section class="card harm">
          <h2>{words.status.unconscious}</h2>
          {words.unconscious}
        </section>
      )}
      {(dead || sheet.paused || has(true)) && <Conditions play={play} lethal />}
      <div class="card call row">
        <p class="grow" lang="fr">
          Lutte {sheet.grapple}
        </p>
        <dl>
          {CHARACTERISTICS.map((name) => (
            <div key={name}>
              <dt>{words.fields[name]}</dt>
              <dd>{sheet[name]}</dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="grid pools play">
        {pools.map((pool) => (
          <PoolTile key={pool} play={play} of={pool} label={words.pools[pool]} />
        ))}
        {sheet.counters.map(({ id, name }) => (
          <PoolTile key={id} play={play} of="counter" counter={id} label={name} />
        ))}
      </div>
      {children}
      {(has(false) || sheet.effects.length > 0) && <Conditions play={play} lethal={false} />}
    </>
  );
}
