import "./sheet.css";
import type { JSX } from "preact";
import type { Play } from "../../app/character";
import type { Fields } from "../../rules/changes";
import { CHARACTERISTICS, POOLS } from "../../rules/tables";
import { LOCAL } from "../../store/ledger";
import { words } from "../../words/words";
import { onDemand } from "../frame/onDemand";
import { PoolTile } from "./PoolTile";

const Conditions = onDemand(
  async () => (await import("../conditions/Conditions" /* pack: play */)).Conditions,
);

function Notes({ play: { sheet, ledger, join, outdated } }: { play: Play }): JSX.Element {
  const edited = sheet.refereed.map((field) => words.fields[field as keyof Fields]);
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
    </>
  );
}

/** A character's state and the controls to play it, most urgent first. */
export function SheetView({ play }: { play: Play }): JSX.Element {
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
          <PoolTile key={pool} play={play} pool={pool} />
        ))}
      </div>
      {has(false) && <Conditions play={play} lethal={false} />}
    </>
  );
}
