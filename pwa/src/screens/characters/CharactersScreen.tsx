import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadCharacter, loadGame, mayEdit, type Play, whyNoSheet } from "../../app/character";
import { usePlay, useStored } from "../../app/hooks";
import { askToPersist } from "../../app/offline";
import { ownCharacters, phone, playAs, record, save } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { go, goInstead } from "../../app/route";
import { dropUnsaved, useUnsaved } from "../../app/unsaved";
import type { Fields } from "../../rules/changes";
import { gameOf, LOCAL, samePlace } from "../../store/ledger";
import { newId } from "../../store/random";
import { edits, fieldsOf, newFields } from "../../ui/builder/fields";
import { SheetForm } from "../../ui/builder/SheetForm";
import { builderWords } from "../../ui/builder/words";
import { Leave } from "../../ui/sync/Leave";
import { Arms } from "../../ui/widgets/Arms";
import { Confirm } from "../../ui/widgets/Confirm";
import { Title } from "../../ui/widgets/Title";
import { dotted } from "../../words/lists";
import { joinWords } from "../../words/sync/words";
import { words } from "../../words/words";
import { NextCharacter } from "./NextCharacter";
import { OwnBelongings } from "./OwnBelongings";

const THIS_PHONE = gameOf({ join: LOCAL });

async function create(data: Fields): Promise<void> {
  const playing = { join: LOCAL, character: newId() };
  const stored = await save(async (tx) => {
    await tx.prefer({ playing });
    return tx.record(playing, { kind: "create", data });
  });
  if (!stored) return;
  dropUnsaved(THIS_PHONE, "new");
  goInstead("/sheet");
  askToPersist();
}

function NewCharacter(): JSX.Element {
  const kept = useUnsaved<Partial<Fields>>(THIS_PHONE, "new");
  const stored = useStored((tx) => loadGame(tx, LOCAL));
  const settings = (phone.gameJoin === LOCAL ? phone.game : stored)?.settings;
  return (
    <>
      <Title text={words.create} back="/sheet" />
      {settings && (
        <SheetForm
          initial={newFields(settings)}
          settings={settings}
          author="solo"
          submit={builderWords.confirm}
          kept={kept}
          onSubmit={create}
        />
      )}
    </>
  );
}

function RemoveCharacter({ play }: { play: Play }): JSX.Element {
  const remove = async () => {
    await save((tx) => tx.dropLedger(play));
    dropUnsaved(play, "own edit");
    goInstead("/characters");
  };
  return (
    <Confirm
      label={builderWords.remove(play.sheet.name)}
      warning={builderWords.removeWarning}
      action={builderWords.removeForGood}
      onConfirm={remove}
    />
  );
}

function EditCharacter({ play }: { play: Play }): JSX.Element {
  const [opened] = useState(play);
  const kept = useUnsaved<Partial<Fields>>(play, "own edit");
  const solo = play.join === LOCAL;
  const store = async (fields: Fields) => {
    const drafts = edits(opened.sheet, fields, opened.ledger.changes);
    if (!(await record(play, ...drafts))) return;
    dropUnsaved(play, "own edit");
    goInstead("/sheet");
  };
  return (
    <>
      <Title text={builderWords.editTitle} back="/sheet" />
      {solo && !play.sheet.monster && (
        <a class="button" href="#/characters/abilities">
          {builderWords.belongings}
        </a>
      )}
      {mayEdit(play) ? (
        <SheetForm
          initial={fieldsOf(opened.sheet)}
          settings={play.game.settings}
          author={solo ? "solo" : play.referee ? "referee" : "player"}
          submit={words.store}
          kept={kept}
          onSubmit={store}
        />
      ) : (
        <p class="card">{builderWords.locked}</p>
      )}
      {solo && <RemoveCharacter play={play} />}
    </>
  );
}

function CharacterList(): JSX.Element {
  const characters = useStored(async (tx) =>
    Promise.all((await ownCharacters(tx)).map((place) => loadCharacter(tx, place))),
  );
  return (
    <>
      <Title text={words.characters} back="/sheet" />
      <div class="stack character-list play">
        {characters?.map((loaded) => {
          const { sheet } = loaded;
          const about = [
            loaded.join === LOCAL ? builderWords.onThisPhone : loaded.game.name,
            sheet && sheet.status !== "well" && words.status[sheet.status],
          ];
          return (
            <button
              key={loaded.join + loaded.character}
              type="button"
              aria-pressed={samePlace(loaded, phone.playing)}
              onClick={() => playAs(loaded).then(() => go("/sheet"))}
            >
              {sheet && <Arms name={sheet.name} group={sheet.group} />}
              <span class="grow">
                <b>{sheet?.name ?? whyNoSheet(loaded)}</b> <small>{dotted(about)}</small>
              </span>
            </button>
          );
        })}
      </div>
      <div class="grid">
        <a class="button" href="#/characters/new">
          {words.create}
        </a>
        <a class="button" href="#/join">
          {words.joinGame}
        </a>
        <a class="button" href="#/scan">
          {words.scan}
        </a>
      </div>
      <div>
        {characters?.map((loaded) => {
          const join = phone.joins.find(({ id }) => id === loaded.join);
          const name = loaded.sheet?.name ?? words.tabs.sheet;
          return join && <Leave key={join.id} join={join} label={joinWords.handBack(name)} />;
        })}
      </div>
    </>
  );
}

/** `#/characters`, and below it `new`, `next`, `edit` and `abilities`. */
export function CharactersScreen({ path: [step] }: ScreenProps): JSX.Element {
  const play = usePlay(phone.playing);
  if (step === "new") return <NewCharacter />;
  const join = phone.joins.find(({ id, character }) => character && id === play?.join);
  if (step === "next" && join && play?.sheet.status === "dead")
    return <NextCharacter {...{ play, join }} />;
  if (step === "edit" && play) return <EditCharacter key={play.character} play={play} />;
  if (step === "abilities" && play?.join === LOCAL) return <OwnBelongings play={play} />;
  return <CharacterList />;
}
