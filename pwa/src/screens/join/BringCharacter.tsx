import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bringing } from "../../app/belongings";
import { loadCharacter, type Play, playOf } from "../../app/character";
import { useStored } from "../../app/hooks";
import { ownCharacters, record } from "../../app/phone";
import { useUnsaved } from "../../app/unsaved";
import type { Draft, Fields } from "../../rules/changes";
import { blankFields, isStartingBuild } from "../../rules/characteristics";
import { DEFAULT_SETTINGS } from "../../rules/tables";
import { gameOf, LOCAL } from "../../store/ledger";
import { newId } from "../../store/random";
import type { Transaction } from "../../store/transaction";
import { edits, fieldsOf, newFields } from "../../ui/builder/fields";
import { SheetForm } from "../../ui/builder/SheetForm";
import { joinWords } from "../../words/sync/words";
import { words } from "../../words/words";

async function localPlays(tx: Transaction): Promise<Play[]> {
  const places = (await ownCharacters(tx)).filter((place) => place.join === LOCAL);
  const characters = await Promise.all(places.map((place) => loadCharacter(tx, place)));
  return characters.flatMap((loaded) => playOf(loaded) ?? []).filter(({ sheet }) => !sheet.monster);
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
export function BringCharacter(props: {
  onReady(character: string, edits?: Draft[]): unknown;
}): JSX.Element | null {
  const plays = useStored(localPlays);
  const kept = useUnsaved<Partial<Fields>>(gameOf({ join: LOCAL }), "invited");
  const corrections = useState<Partial<Fields>>();
  const [editing, setEditing] = useState<Play | "new" | undefined>(kept[0] && "new");
  if (!plays) return null;
  const bring = (play: Play, edited: Draft[] = []) =>
    props.onReady(play.character, [...edited, ...bringing(play)]);
  if (editing || !plays.length) {
    const play = editing === "new" ? undefined : editing;
    const store = async (fields: Fields) => {
      if (play) return bring(play, edits(play.sheet, fields, play.ledger.changes));
      const place = { join: LOCAL, character: newId() };
      if (!(await record(place, creation(fields)))) return;
      kept[1]();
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
          kept={play ? corrections : kept}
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
          onClick={() => (isBeginner(play) ? bring(play) : setEditing(play))}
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
