import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { chaptersOf } from "../../app/chapters";
import type { Play } from "../../app/character";
import { requestsOf } from "../../app/requests";
import type { Change } from "../../rules/changes";
import type { Request } from "../../rules/requests";
import { keysOf } from "../../rules/tables";
import { describe } from "../../words/log/describe";
import { dateText, priceText } from "../../words/season/seasonText";
import { seasonWords as say } from "../../words/season/words";
import { words } from "../../words/words";

interface Props {
  play: Play;
  onRefund?(request: Request): void;
}

function Line({ play, change, onRefund }: Props & { change: Change }): JSX.Element {
  const { game, ledger } = play;
  const request = requestsOf(play).approved.find((each) => each.change.id === change.id);
  // The dice, and the event that an award is for, would say too much here.
  const parts = request
    ? [request.change.data.name, priceText(request.change.data.price, game)]
    : describe(change, ledger.changes, game.grimoire).split(
        " · ",
        change.kind === "roll" || change.kind === "put" ? 1 : 3,
      );
  return (
    <li class="row">
      <span class="grow">{[...parts, change.data.reason ?? []].flat().join(" · ")}</span>
      {request && onRefund && (
        <button
          type="button"
          class="quiet"
          aria-label={words.labelled(say.refund, `${parts[0]}`)}
          onClick={() => onRefund(request)}
        >
          {say.refund}
        </button>
      )}
    </li>
  );
}

/** By event: whether the character was there, what it gained and learnt, and what marked it. */
export function History({ play, onRefund }: Props): JSX.Element {
  const chapters = useMemo(() => chaptersOf(play), [play.sheet, play.game]);
  return (
    <>
      {chapters.map((chapter) => {
        const { name, date } =
          play.game.calendar.find(({ event }) => event === chapter.event) ?? {};
        const title = name || words.event(chapter.event);
        return (
          <section key={chapter.event} class="card stack" aria-label={title}>
            <div class="row">
              <div class="grow">
                <h2>{title}</h2>
                {date && <small>{dateText(date)}</small>}
              </div>
              <span class="badge">{chapter.present ? say.attended : say.absent}</span>
            </div>
            {keysOf(say.parts)
              .filter((part) => chapter[part].length)
              .map((part) => (
                <div key={part}>
                  <h3 class="rubric">{say.parts[part]}</h3>
                  <ul class="list">
                    {chapter[part].map((change) => (
                      <Line key={change.id} {...{ play, change, onRefund }} />
                    ))}
                  </ul>
                </div>
              ))}
          </section>
        );
      })}
    </>
  );
}
