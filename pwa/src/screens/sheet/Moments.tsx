import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { unpaid } from "../../app/abilities";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { dueMoments, type Moment, marking, outcomeOf, restCost } from "../../app/moments";
import { act } from "../../app/phone";
import { useTapOutside } from "../../ui/conditions/Slot";
import { Emblem } from "../../ui/widgets/Emblem";
import { abilityWords } from "../../words/abilities/words";
import { costText, entryGist } from "../../words/grimoire/entryText";
import { grimoireWords } from "../../words/grimoire/words";
import { words } from "../../words/words";

const labelOf = ({ moment, name = "" }: Moment) =>
  moment ? name || grimoireWords.moments[moment] : abilityWords.period(name);

/** What marking it does, a line for each sort of thing. */
function linesOf(play: Play, at: Moment): string[] {
  const { refilled, ended, rest } = outcomeOf(play, at);
  const { counters } = play.sheet;
  const costs = rest ? unpaid(play, restCost(rest)) : [];
  const given = costs.length
    ? abilityWords.missing(costText({ costs }, counters))
    : rest && entryGist(rest, counters);
  return [
    refilled.length && words.labelled(abilityWords.refilled, refilled.join(", ")),
    ended.length && words.labelled(abilityWords.ended, ended.join(", ")),
    rest && given && words.labelled(rest.name, given),
    at.rest?.description?.replaceAll("**", ""),
  ].flatMap((line) => line || []);
}

/** A button for each moment that would do something. Once tapped, they keep their places. */
export function Moments({ play }: { play: Play }): JSX.Element | null {
  const once = useOnce();
  const due = useMemo(() => dueMoments(play), [play.sheet]);
  const [done, setDone] = useState<{ shown: Moment[]; lines: string[] }>();
  useTapOutside(!!done && (() => setDone(undefined)));
  const shown = done?.shown ?? due;
  const mark = async (at: Moment) => {
    // Before the write, or its redraw would take the buttons away.
    setDone({ shown, lines: linesOf(play, at) });
    if (!(await act(play, (stored) => marking(stored, at)))) setDone(undefined);
  };
  if (!shown.length) return null;
  return (
    <section class="moments play" aria-label={abilityWords.moments}>
      {shown.map((at) => (
        <button
          key={labelOf(at)}
          type="button"
          disabled={!due.some((each) => labelOf(each) === labelOf(at))}
          onClick={() => once(() => mark(at))}
        >
          <Emblem category={at.moment === "fight" ? "combat" : (at.moment ?? at.name)} />
          {labelOf(at)}
        </button>
      ))}
      <div class={done ? "card good" : "unseen"} role="status">
        {done?.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </section>
  );
}
