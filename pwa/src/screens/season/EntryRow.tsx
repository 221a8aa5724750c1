import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { act, announce } from "../../app/phone";
import { mayAsk, requesting } from "../../app/requests";
import { rewrite } from "../../app/rewrite";
import type { Entry } from "../../rules/changes";
import type { Obstacle } from "../../rules/learning";
import type { Request } from "../../rules/requests";
import { CommentForm, comments } from "../../ui/season/Returned";
import { Emblem } from "../../ui/widgets/Emblem";
import { Form } from "../../ui/widgets/Form";
import { RichText } from "../../ui/widgets/RichText";
import { entryGist } from "../../words/grimoire/entryText";
import { obstacleText, optionsText, priceText } from "../../words/season/seasonText";
import { seasonWords as say } from "../../words/season/words";
import { words } from "../../words/words";

interface Props {
  play: Play;
  entry: Entry;
  obstacles: Obstacle[];
  /** The character's own, for this entry. */
  requests: Request[];
}

function Asking({ play, entry, obstacles, requests }: Props): JSX.Element | null {
  const once = useOnce();
  const ask = async (comment?: string) => {
    const made = await act(play, (stored) => requesting(stored, entry, comment));
    if (made?.length) announce(words.labelled(say.filters.mine, entry.name));
  };
  const button = (
    <button type="submit" class="primary play" disabled={!mayAsk(obstacles)}>
      {say.ask}
    </button>
  );
  const last = requests.at(-1);
  const returned = last?.state === "returned" && last.standing;
  if (obstacles[0]?.kind === "known" || !entry.price) return null;
  // Only what a referee has to judge is worth a keyboard.
  return returned || entry.words?.requires ? (
    <>
      {comments(returned || [])}
      <CommentForm label={say.message} onSubmit={ask}>
        {button}
      </CommentForm>
    </>
  ) : (
    <Form class="stack" onSubmit={() => once(ask)}>
      {button}
    </Form>
  );
}

function Details(props: Props): JSX.Element {
  const { play, entry, obstacles, requests } = props;
  const gist = entryGist(entry, play.game.grimoire.counters);
  const requires = [
    ...(entry.requires ?? []).map((options) => optionsText(options, play.game)),
    entry.words?.requires ?? [],
  ].flat();
  const waiting = requests.findLast((each) => each.state === "pending" && !each.answers.length);
  return (
    <section class="card stack" aria-label={entry.name}>
      {gist && <b>{gist.replaceAll("\xa0", " ")}</b>}
      {entry.description && <RichText text={entry.description} />}
      {requires.length > 0 && (
        <p class="soft">{words.labelled(say.requires, requires.join(", "))}</p>
      )}
      {missing(obstacles).map((obstacle, index) => (
        <p key={index} class="note">
          {obstacleText(obstacle, play.game)}
        </p>
      ))}
      <Asking {...props} />
      {waiting && (
        <button
          type="button"
          onClick={() => rewrite(play, (actions) => actions.undoDrafts(waiting.change))}
        >
          {say.withdraw}
        </button>
      )}
    </section>
  );
}

const missing = (obstacles: Obstacle[]) =>
  obstacles.filter(({ kind }) => kind !== "words" && kind !== "known");

function badgeOf({ obstacles, requests }: Props): string | undefined {
  for (const state of ["pending", "approved"] as const) {
    const count = requests.filter((each) => each.state === state).length;
    const holds = state === "pending" || requests.some(({ change }) => change.data.raises);
    if (count && holds) return say.states[state] + (count > 1 ? ` ×\xa0${count}` : "");
  }
  if (obstacles[0]?.kind === "known") return say.states.approved;
  return requests.at(-1)?.state === "returned" ? say.states.returned : undefined;
}

/** An entry's price, and what it does or what is missing to learn it. A tap opens the rest. */
export function EntryRow(props: Props & { open: boolean; onToggle(): void }): JSX.Element {
  const { play, entry, obstacles, open, onToggle } = props;
  const lacking = missing(obstacles).map((each) => obstacleText(each, play.game));
  const gist = entryGist(entry, play.game.grimoire.counters) || entry.description;
  const badge = badgeOf(props);
  return (
    <>
      <button
        type="button"
        class={`button play ability${lacking.length ? " unpaid" : ""}`}
        aria-expanded={open}
        onClick={onToggle}
      >
        <Emblem category={entry.category} danger={entry.danger} />
        <span>
          <b>{entry.name}</b> <small>{gist?.replaceAll("**", "")}</small>{" "}
          {lacking.length > 0 && <small>{lacking.join(" · ")}</small>}
        </span>{" "}
        <span>
          <span class="cost">{entry.price && priceText(entry.price, play.game)}</span>{" "}
          {badge && <span class="badge">{badge}</span>}
        </span>
      </button>
      {open && <Details {...props} />}
    </>
  );
}
