import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { phone, store } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { goInstead } from "../../app/route";
import { useWakeLock } from "../../app/wakeLock";
import { liveCodes, newCode } from "../../exchange/codes";
import { FRAME_MS, toFrames, toText } from "../../exchange/handover/frames";
import { prepare, type Scope } from "../../exchange/handover/outgoing";
import { byReferee } from "../../rules/changes";
import type { Join } from "../../store/join";
import { gameOf, type Place } from "../../store/ledger";
import { summarise } from "../../store/summary";
import { Choice } from "../../ui/widgets/Choice";
import { download } from "../../ui/widgets/download";
import { QrCode } from "../../ui/widgets/QrCode";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import { ChangeList } from "./ChangeLine";
import { explain, handoverWords } from "./words";

const SCOPES: Record<Join["role"], [Scope, ...Scope[]]> = {
  player: ["unsent", "sheet"],
  referee: ["ruling", "unsent", "sheet", "gift"],
};

async function load(join: Join, place: Place, scope: Scope) {
  const read = () => store.read((tx) => Promise.all([tx.ledger(place), tx.ledger(gameOf(place))]));
  let [ledger, game] = await read();
  const name = summarise(ledger).brief?.name;
  if (scope === "gift" && name && !liveCodes(ledger.changes).length) {
    await store.write((tx) => tx.record(place, newCode([])));
    [ledger, game] = await read();
  }
  const code = liveCodes(ledger.changes).at(-1);
  const outgoing = await prepare({ join, ledger, game, code }, scope);
  const { payload } = outgoing;
  return { ...outgoing, name, ledger, frames: toFrames(payload), text: toText(payload) };
}

function Frames({ frames }: { frames: string[] }): JSX.Element {
  const [index, setIndex] = useState(0);
  const { length } = frames;
  useWakeLock(true);
  useEffect(() => {
    const timer = length > 1 ? setInterval(() => setIndex((i) => (i + 1) % length), FRAME_MS) : 0;
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="frames">
      <QrCode text={frames[index] ?? ""} label={handoverWords.code} binary />
      {length > 1 && <small>{handoverWords.frame(index + 1, length)}</small>}
    </div>
  );
}

function AsText({ text }: { text: string }): JSX.Element {
  const [copied, setCopied] = useState(false);
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      () => {},
    );
  const file = () => download("besace.txt", new Blob([text], { type: "text/plain" }));
  return (
    <details>
      <summary>{handoverWords.noCamera}</summary>
      <div class="stack">
        <label>
          {handoverWords.text}
          <textarea readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="grid">
          {navigator.clipboard && (
            <button type="button" onClick={copy}>
              {copied ? handoverWords.copied : handoverWords.copy}
            </button>
          )}
          <button type="button" onClick={file}>
            {handoverWords.saveFile}
          </button>
        </div>
      </div>
    </details>
  );
}

/** Made once: a sync must not change the frames while the other phone is reading them. */
function Payload(props: { join: Join; place: Place; scope: Scope }): JSX.Element | null {
  const { join, place, scope } = props;
  const [shown, setShown] = useState<Awaited<ReturnType<typeof load>> | string>();
  useEffect(() => {
    load(join, place, scope).catch(explain).then(setShown);
  }, []);
  if (!shown) return null;
  if (typeof shown === "string") {
    return (
      <p class="card harm" role="alert">
        {shown}
      </p>
    );
  }
  const { name, changes, older } = shown;
  if (!changes.length) return <p class="card">{handoverWords.nothingToShow}</p>;
  return (
    <>
      <Frames frames={shown.frames} />
      <p>
        <b>{name}</b> · {handoverWords.howTo}
      </p>
      {scope === "gift" && <p class="note">{handoverWords.giftWarning}</p>}
      {older > 0 && <p class="note">{handoverWords.older(older)}</p>}
      <ChangeList changes={changes} among={shown.ledger.changes} />
      <AsText text={shown.text} />
    </>
  );
}

/** `#/handover/<scope>` for the character on the Fiche tab, and `/<id>` for one of the roster. */
export function ShowScreen({ path: [asked, id = ""] }: ScreenProps): JSX.Element {
  const join = id ? phone.refereeing : phone.joins.find((each) => each.id === phone.playing?.join);
  const character = id || phone.playing?.character;
  if (!join || !character) {
    return (
      <>
        <Title text={words.showReferee} back="/sheet" />
        <p class="card">{handoverWords.needsGame}</p>
      </>
    );
  }
  const scopes = SCOPES[join.role];
  const scope = scopes.find((each) => each === asked) ?? scopes[0];
  const title = byReferee(join) ? handoverWords.scopes[scope] : words.showReferee;
  return (
    <>
      <Title text={title} back={id ? `/referee/character/${id}` : "/sheet"} />
      <Payload key={scope + character} {...{ join, scope }} place={{ join: join.id, character }} />
      <div class="scopes">
        <Choice
          label={handoverWords.what}
          options={scopes}
          value={scope}
          text={(each) => handoverWords.scopes[each]}
          onChange={(each) => goInstead(`/handover/${each}/${id}`)}
        />
      </div>
    </>
  );
}
