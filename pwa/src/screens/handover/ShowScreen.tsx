import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { phone, store } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { goInstead } from "../../app/route";
import { liveCodes, newCode } from "../../exchange/codes";
import { toFrames, toText } from "../../exchange/handover/frames";
import { prepare, type Scope } from "../../exchange/handover/outgoing";
import { byReferee } from "../../rules/changes";
import { nameIn } from "../../store/folding";
import type { Join } from "../../store/join";
import { gameOf, type Place } from "../../store/ledger";
import { AsText } from "../../ui/handover/AsText";
import { LoopingFrames } from "../../ui/handover/Frames";
import { explain, handoverWords } from "../../ui/handover/words";
import { Choice } from "../../ui/widgets/Choice";
import { Title } from "../../ui/widgets/Title";
import { Warning } from "../../ui/widgets/Warning";
import { words } from "../../words/words";
import { ChangeList } from "./ChangeLine";

const SCOPES: Record<Join["role"], [Scope, ...Scope[]]> = {
  player: ["unsent", "sheet"],
  referee: ["ruling", "unsent", "sheet", "gift"],
};

async function load(join: Join, place: Place, scope: Scope) {
  const read = () => store.read((tx) => Promise.all([tx.ledger(place), tx.ledger(gameOf(place))]));
  let [ledger, game] = await read();
  const name = nameIn(ledger);
  if (scope === "gift" && name && !liveCodes(ledger.changes).length) {
    await store.write((tx) => tx.record(place, newCode([])));
    [ledger, game] = await read();
  }
  const code = liveCodes(ledger.changes).at(-1);
  const asked = await prepare({ join, ledger, game, code }, scope);
  // That the server has everything does not mean that the other phone does.
  const idle = !asked.changes.length;
  const outgoing = idle ? await prepare({ join, ledger, game }, "sheet") : asked;
  const { payload } = outgoing;
  return { ...outgoing, idle, name, ledger, frames: toFrames(payload), text: toText(payload) };
}

/** Made once: a sync must not change the frames while the other phone is reading them. */
function Payload(props: { join: Join; place: Place; scope: Scope }): JSX.Element | null {
  const { join, place, scope } = props;
  const [shown, setShown] = useState<Awaited<ReturnType<typeof load>> | string>();
  useEffect(() => {
    load(join, place, scope).catch(explain).then(setShown);
  }, []);
  if (!shown) return null;
  if (typeof shown === "string") return <Warning text={shown} />;
  const { name, changes, older, later, idle, frames } = shown;
  const whole = idle || scope === "sheet" || scope === "gift";
  if (whole && !name) {
    return (
      <div class="card stack">
        <p>{handoverWords.lacksSheet}</p>
        <a class="button primary" href="#/scan">
          {handoverWords.scanSheet}
        </a>
      </div>
    );
  }

  return (
    <>
      <LoopingFrames frames={frames} />
      <p>
        <b>{name}</b> · {handoverWords.howTo}
      </p>
      {scope === "gift" && <p class="note">{handoverWords.giftWarning}</p>}
      {later > 0 && <p class="note">{handoverWords.later(later)}</p>}
      {idle && <p class="note">{handoverWords.nothingRecent}</p>}
      {!whole && (
        <p class="note">
          {byReferee(join) && older > 0 && handoverWords.older(older)} {handoverWords.partial}
        </p>
      )}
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
