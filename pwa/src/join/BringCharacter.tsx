import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { edits, fieldsOf, newFields } from "../builder/fields";
import { SheetForm } from "../builder/SheetForm";
import { useStored } from "../phone/hooks";
import { ownCharacters, record } from "../phone/phone";
import { loadSeat, type Play, playAt } from "../phone/seat";
import { now } from "../phone/time";
import type { Draft, Fields } from "../rules/changes";
import { blankFields, isStartingBuild } from "../rules/characteristics";
import { DEFAULT_SETTINGS } from "../rules/tables";
import { LOCAL } from "../store/ledger";
import { newId } from "../store/random";
import type { Transaction } from "../store/transaction";
import { words } from "../words/words";
import { joinWords } from "./words";

async function localPlays(tx: Transaction): Promise<Play[]> {
  const places = (await ownCharacters(tx)).filter(({ join }) => join === LOCAL);
  const seats = await Promise.all(places.map((place) => loadSeat(tx, place)));
  return seats.flatMap((seat) => playAt(seat, now()) ?? []);
}

/** The sheet with a new character's resistances and bonuses. */
function asBeginner({ sheet, game }: Play): Fields {
  const { player, group } = sheet;
  return { ...fieldsOf(sheet), ...blankFields(game.settings), player, group };
}

const isBeginner = (play: Play) =>
  isStartingBuild(play.sheet) && !edits(play.sheet, asBeginner(play), []).length;

/** Resistances are left out, so that they start at the score that the game has set. */
const creation = ({ name, player, group, physique, endurance, mental }: Fields): Draft => ({
  kind: "create",
  data: { name, player, group, physique, endurance, mental },
});

/** Choose or build the character for an invitation. It is on the phone before the server is asked. */
export function BringCharacter(props: { onReady(character: string): unknown }): JSX.Element | null {
  const plays = useStored(localPlays);
  const [editing, setEditing] = useState<Play | "new">();
  if (!plays) return null;
  if (editing || !plays.length) {
    const play = editing === "new" ? undefined : editing;
    const store = async (fields: Fields) => {
      const place = play ?? { join: LOCAL, character: newId() };
      const drafts = play ? edits(play.sheet, fields, play.ledger.changes) : [creation(fields)];
      if (!(await record(place, ...drafts))) return;
      setEditing(undefined);
      await props.onReady(place.character);
    };
    return (
      <>
        <p class={play && "note"}>{play ? joinWords.correct : joinWords.build}</p>
        <SheetForm
          initial={play ? asBeginner(play) : newFields(DEFAULT_SETTINGS)}
          settings={DEFAULT_SETTINGS}
          author="player"
          submit={joinWords.join}
          onSubmit={store}
        />
      </>
    );
  }
  return (
    <div class="stack play">
      <p>{joinWords.bring}</p>
      {plays.map((play) => (
        <button
          key={play.character}
          type="button"
          class="primary"
          onClick={() => (isBeginner(play) ? props.onReady(play.character) : setEditing(play))}
        >
          {play.sheet.name}
        </button>
      ))}
      <button type="button" onClick={() => setEditing("new")}>
        {words.create}
      </button>
    </div>
  );
}
