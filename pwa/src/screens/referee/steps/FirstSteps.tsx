import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { phone } from "../../../app/phone";
import { setSteps } from "../../../app/steps";
import { isWorking } from "../../../exchange/phones";
import { keysOf } from "../../../rules/tables";
import { Icon } from "../../../ui/widgets/Icon";
import { hostingWords } from "../../../words/hosting/words";
import { GuideLink } from "../GuideLink";
import type { RefereeProps } from "../props";
import { useDevices } from "../useDevices";
import { useOwnBackup } from "./OnServer";

const SCREENS = {
  settings: "game",
  rulebook: "grimoire",
  roster: "import",
  referee: "access",
  cards: "paper/cards",
};

/** What a new game still needs. Each step ticks itself off, and the list goes with the last. */
export function FirstSteps(props: RefereeProps): JSX.Element | null {
  const { join, game, roster } = props;
  const noted = phone.preferences.steps?.[join.id];
  const devices = useDevices(join);
  const [download, downloading] = useOwnBackup(props);
  const referees = devices?.filter((each) => !each.character && isWorking(each));
  const done = {
    settings: !!noted?.settings,
    rulebook: game.grimoire.entries.length > 0,
    roster: roster.length > 0,
    referee: new Set(referees?.map((each) => each.phone ?? each.id)).size > 1,
    cards: !!noted?.cards,
    copy: !!noted?.copy,
  };
  const count = Object.values(done).filter(Boolean).length;
  const finished = count === keysOf(done).length;
  useEffect(() => {
    // Once noted, the list outlasts the empty roster.
    if (noted?.hidden === undefined || finished) setSteps(join.id, { hidden: finished });
  }, [finished]);
  if (finished) return null;
  return (
    <section
      class={`card stack first-steps ${done.roster ? "" : "alone"}`}
      aria-label={hostingWords.firstSteps}
    >
      <h2>
        {hostingWords.firstSteps} <small>{`${count} / ${keysOf(done).length}`}</small>
      </h2>
      <ol>
        {keysOf(done).map((step) => {
          const [title, hint] = hostingWords.steps[step];
          const style = done[step] ? "button quiet step-done" : "button quiet";
          const content = (
            <>
              <span class={done[step] ? "step-mark primary" : "step-mark"} aria-hidden="true">
                {done[step] && <Icon path="M5 12l5 5 9-10" />}
              </span>
              <span>
                {title} <small>{done[step] ? hostingWords.done : hint}</small>
              </span>
            </>
          );
          return (
            <li key={step}>
              {step === "copy" ? (
                <button type="button" class={style} onClick={download}>
                  {content}
                </button>
              ) : (
                <a class={style} href={`#/referee/${SCREENS[step]}`}>
                  {content}
                </a>
              )}
            </li>
          );
        })}
      </ol>
      {downloading}
      <GuideLink />
      <button type="button" class="quiet" onClick={() => setSteps(join.id, { hidden: true })}>
        {hostingWords.hideSteps}
      </button>
    </section>
  );
}
