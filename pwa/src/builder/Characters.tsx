import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePlay, useStored } from "../phone/hooks";
import { askToPersist } from "../phone/offline";
import { ownCharacters, phone, playAs, record, save } from "../phone/phone";
import { loadGame, loadSeat, type Play, playAt } from "../phone/seat";
import { now } from "../phone/time";
import type { Fields } from "../rules/changes";
import { mayEdit } from "../sheet/SheetScreen";
import { go, goInstead } from "../shell/route";
import type { ScreenProps } from "../shell/screens";
import { LOCAL, samePlace } from "../store/ledger";
import { newId } from "../store/random";
import { Title } from "../widgets/Title";
import { words } from "../words/words";
import { edits, fieldsOf, newFields } from "./fields";
import { SheetForm } from "./SheetForm";
import { builderWords } from "./words";

async function create(data: Fields): Promise<void> {
  const playing = { join: LOCAL, character: newId() };
  const stored = await save(async (tx) => {
    await tx.prefer({ playing });
    return tx.record(playing, { kind: "create", data });
  });
  if (!stored) return;
  goInstead("/sheet");
  askToPersist();
}

function NewCharacter(): JSX.Element {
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
          onSubmit={create}
        />
      )}
    </>
  );
}

function RemoveCharacter({ play }: { play: Play }): JSX.Element {
  const remove = async () => {
    await save((tx) => tx.dropLedger(play));
    goInstead("/characters");
  };
  return (
    <details>
      <summary>{builderWords.remove(play.sheet.name)}</summary>
      <div class="card harm stack">
        <p>{builderWords.removeWarning}</p>
        <button type="button" onClick={remove}>
          {builderWords.removeForGood}
        </button>
      </div>
    </details>
  );
}

function EditCharacter({ play }: { play: Play }): JSX.Element {
  const [opened] = useState(play);
  const solo = play.join === LOCAL;
  const store = async (fields: Fields) => {
    const drafts = edits(opened.sheet, fields, opened.ledger.changes);
    if (await record(play, ...drafts)) goInstead("/sheet");
  };
  return (
    <>
      <Title text={builderWords.editTitle} back="/sheet" />
      {mayEdit(play) ? (
        <SheetForm
          initial={fieldsOf(opened.sheet)}
          settings={play.game.settings}
          author={solo ? "solo" : play.referee ? "referee" : "player"}
          submit={words.store}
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
  const seats = useStored(async (tx) =>
    Promise.all((await ownCharacters(tx)).map((place) => loadSeat(tx, place))),
  );
  return (
    <>
      <Title text={words.characters} back="/sheet" />
      <div class="stack character-list play">
        {seats?.map((seat) => {
          const sheet = playAt(seat, now())?.sheet;
          const about = [
            seat.join === LOCAL ? builderWords.onThisPhone : seat.game.name,
            sheet && sheet.status !== "well" && words.status[sheet.status],
          ];
          return (
            <button
              key={seat.join + seat.character}
              type="button"
              class="tall"
              aria-pressed={samePlace(seat, phone.seat)}
              onClick={() => playAs(seat).then(() => go("/sheet"))}
            >
              <b>{sheet?.name ?? words.awaitingSheet}</b>{" "}
              <small>{about.filter(Boolean).join(" · ")}</small>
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
    </>
  );
}

/** `#/characters`, `#/characters/new` and `#/characters/edit`. */
export function Characters({ path: [step] }: ScreenProps): JSX.Element {
  const play = usePlay(phone.seat);
  if (step === "new") return <NewCharacter />;
  if (step === "edit" && play) return <EditCharacter key={play.character} play={play} />;
  return <CharacterList />;
}
