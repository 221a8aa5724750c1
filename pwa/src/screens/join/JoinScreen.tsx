import "../../ui/sync/sync.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { carryCode } from "../../app/carriedCode";
import { hasPrices } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { askToPersist, isInstalled } from "../../app/offline";
import { phone, playAs, prefer, save } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { goInstead } from "../../app/route";
import { link, syncNow } from "../../app/scheduler";
import { groupedCode, readCode } from "../../exchange/codes";
import { isOutOfReach, type Joining, join } from "../../exchange/sync/access";
import { setPending } from "../../exchange/sync/pending";
import { failureCode } from "../../exchange/sync/server";
import { pendingCodes } from "../../store/database";
import { InstallHelp, platform } from "../../ui/install/InstallHelp";
import { Form } from "../../ui/widgets/Form";
import { CodeField } from "../../ui/widgets/TextField";
import { Title } from "../../ui/widgets/Title";
import { joinWords, problemText } from "../../words/sync/words";
import { words } from "../../words/words";
import { AskFirst } from "./AskFirst";
import { BringCharacter } from "./BringCharacter";

const GRIMOIRE_MS = 4000;

/** These browsers share nothing with the installed app, and soon forget what they hold. */
const isForgetful = () => !isInstalled() && ["ios", "inApp"].includes(platform());

/** The form for a new character can be taller than the screen. */
const reveal = (element: Element | null) => {
  element?.scrollIntoView({ block: "center" });
};

const pendingAs = (code: string | null) =>
  pendingCodes(phone.preferences).find((each) => each.code === code);

const forget = (code: string) => pendingAs(code) && save((tx) => setPending(tx, code));

async function enter(code: string, joining: Joining): Promise<void> {
  const from = location.hash;
  const { id, character } = await join(link, code, joining);
  await forget(code);
  await (character ? playAs({ join: id, character }) : prefer({ refereeing: id }));
  const synced = syncNow();
  askToPersist();
  // A new character goes on to its abilities, if the grimoire comes soon enough and sells any.
  if (joining.character)
    await Promise.race([synced, new Promise((done) => setTimeout(done, GRIMOIRE_MS))]);
  const home = joining.character && hasPrices(phone.game) ? "/learn" : "/sheet";
  // This takes a link's code out of the address and the history. A slow reply leaves alone
  // someone who has gone back to playing.
  if (location.hash === from) goInstead(character ? home : "/referee");
}

function JoinForm({ linked, chosen }: { linked: string; chosen: boolean }): JSX.Element {
  const [typed, setTyped] = useState(groupedCode(readCode(linked) ?? linked));
  const [advising, setAdvising] = useState(!!linked && isForgetful());
  const [invited, setInvited] = useState(false);
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const once = useOnce();

  const submit = (joining: Joining = {}) =>
    once(async () => {
      const code = readCode(typed);
      setAdvising(false);
      carryCode();
      setAsking(false);
      setProblem(code ? "" : "malformed");
      if (!code) return;
      setBusy(true);
      await enter(code, joining).catch(async (error) => {
        const failure = failureCode(error);
        // With no signal, nothing tells which game the code is of.
        const unsure = isOutOfReach(error) && joining.unless_in?.length;
        if (unsure || failure === "already_in_game") return setAsking(true);
        if (joining.character || !isOutOfReach(error)) await forget(code);
        else await save((tx) => setPending(tx, code, { code }));
        if (failure === "character_needed") setInvited(true);
        else setProblem(failure);
      });
      setBusy(false);
    });
  useEffect(() => {
    const games = phone.joins.flatMap(({ game, refused }) => (chosen || refused ? [] : game));
    if (advising) carryCode(readCode(linked) ?? "");
    else if (linked) submit({ unless_in: games });
  }, []);
  const pending = pendingAs(readCode(typed));
  const kept = pending && !pending.problem;
  // The kept code may work while this screen is still open.
  const joined =
    problem &&
    phone.joins.find((each) => each.code === readCode(typed) && each.token && !each.refused);
  useEffect(() => {
    if (joined) submit();
  }, [!joined]);
  const send = () => submit();

  return (
    <>
      <Title text={invited ? joinWords.invitation : words.joinGame} back="/sheet" />
      {problem && (
        <p class="card harm" role="alert" ref={reveal}>
          {problemText(problem)}
        </p>
      )}
      {problem && kept && <p class="card good">{joinWords.kept}</p>}
      {advising ? (
        <>
          <section class="card stack">
            <h2>{joinWords.installFirst}</h2>
            <InstallHelp />
            <p>{joinWords.thenEnter}</p>
            <p class="join-code">{typed}</p>
          </section>
          <button type="button" class="quiet" onClick={send}>
            {joinWords.joinHere}
          </button>
        </>
      ) : asking ? (
        <AskFirst code={readCode(typed) ?? ""} onAdd={() => submit()} />
      ) : invited ? (
        <fieldset class="stack" disabled={busy}>
          <BringCharacter onReady={(character, edits) => submit({ character, edits })} />
        </fieldset>
      ) : (
        <Form class="stack play" onSubmit={send}>
          <CodeField
            label={joinWords.code}
            class="join-code"
            value={typed}
            placeholder="XXXX-XXXX-XXXX"
            onInput={setTyped}
          />
          <small>{joinWords.hint}</small>
          <button type="submit" class="primary" disabled={busy}>
            {joinWords.join}
          </button>
          <a class="button" href="#/scan">
            {words.scan}
          </a>
          {isForgetful() && (
            <a class="button quiet" href="#/status">
              {words.installFirst}
            </a>
          )}
        </Form>
      )}
      <p role="status">{busy && joinWords.joining}</p>
    </>
  );
}

/** `#/join`, `#/join/<code>` for links, and `#/join/<code>/chosen` for a code picked in the app. */
export const JoinScreen = ({ path: [linked = "", how] }: ScreenProps): JSX.Element => (
  <JoinForm key={linked} linked={linked} chosen={how === "chosen"} />
);
