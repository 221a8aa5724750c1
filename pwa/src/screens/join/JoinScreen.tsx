import "../../ui/sync/sync.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { carryCode } from "../../app/carriedCode";
import { useOnce } from "../../app/hooks";
import { askToPersist, isInstalled } from "../../app/offline";
import { phone, playAs, prefer } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { goInstead } from "../../app/route";
import { link, syncNow } from "../../app/scheduler";
import { groupedCode, readCode } from "../../exchange/codes";
import { isOutOfReach, join } from "../../exchange/sync/access";
import { failureCode } from "../../exchange/sync/server";
import type { Draft } from "../../rules/changes";
import { InstallHelp, platform } from "../../ui/install/InstallHelp";
import { Title } from "../../ui/widgets/Title";
import { joinWords, problemText } from "../../words/sync/words";
import { words } from "../../words/words";
import { BringCharacter } from "./BringCharacter";

/** These browsers share nothing with the installed app, and soon forget what they hold. */
const isForgetful = () => !isInstalled() && ["ios", "inApp"].includes(platform());

/** The form for a new character can be taller than the screen. */
const reveal = (element: Element | null) => {
  element?.scrollIntoView({ block: "center" });
};

async function enter(code: string, bringing?: string, edits?: Draft[]): Promise<void> {
  const from = location.hash;
  const { id, character } = await join(link, code, bringing, edits);
  if (phone.preferences.pending?.code === code) await prefer({ pending: undefined });
  await (character ? playAs({ join: id, character }) : prefer({ refereeing: id }));
  syncNow();
  askToPersist();
  // This takes a link's code out of the address and the history. A slow reply leaves alone
  // someone who has gone back to playing.
  if (location.hash === from) goInstead(character ? "/sheet" : "/referee");
}

function Joining({ linked }: { linked: string }): JSX.Element {
  const [typed, setTyped] = useState(groupedCode(readCode(linked) ?? linked));
  const [advising, setAdvising] = useState(!!linked && isForgetful());
  const [invited, setInvited] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const once = useOnce();

  const submit = (character?: string, edits?: Draft[]) =>
    once(async () => {
      const code = readCode(typed);
      setAdvising(false);
      carryCode();
      setProblem(code ? "" : "malformed");
      if (!code) return;
      setBusy(true);
      await enter(code, character, edits).catch(async (error) => {
        if (!character && isOutOfReach(error)) await prefer({ pending: { code } });
        else if (phone.preferences.pending?.code === code) await prefer({ pending: undefined });
        if (failureCode(error) === "character_needed") setInvited(true);
        else setProblem(failureCode(error));
      });
      setBusy(false);
    });
  useEffect(() => {
    if (advising) carryCode(readCode(linked) ?? "");
    else if (linked) submit();
  }, []);
  const { pending } = phone.preferences;
  const kept = !pending?.problem && pending?.code === readCode(typed);
  // The kept code may work while this screen is still open.
  const joined =
    problem &&
    phone.joins.find((each) => each.code === readCode(typed) && each.token && !each.refused);
  useEffect(() => {
    if (joined) submit();
  }, [!joined]);
  const send = (event: Event) => {
    event.preventDefault();
    submit();
  };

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
      ) : invited ? (
        <fieldset class="stack" disabled={busy}>
          <BringCharacter onReady={submit} />
        </fieldset>
      ) : (
        <form class="stack play" onSubmit={send}>
          <label>
            {joinWords.code}
            <input
              class="join-code"
              value={typed}
              placeholder="XXXX-XXXX-XXXX"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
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
        </form>
      )}
      <p role="status">{busy && joinWords.joining}</p>
    </>
  );
}

/** `#/join`, and `#/join/<code>` for links. */
export const JoinScreen = ({ path: [linked = ""] }: ScreenProps): JSX.Element => (
  <Joining key={linked} linked={linked} />
);
