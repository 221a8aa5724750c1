// Asking to learn an entry, and answering. Each function gives the drafts of one action.
import { type Change, type Data, type Draft, type Entry, ofKind } from "../rules/changes";
import type { Game } from "../rules/game";
import { liveChanges } from "../rules/history";
import { Learner, marksOf, type Obstacle, requestsIn } from "../rules/learning";
import type { Request, Requests } from "../rules/requests";
import { VALUES } from "../rules/tables";
import { includes, topOf } from "../rules/values";
import type { ListedSheet } from "../store/summary";
import type { Play } from "./character";
import { knowing } from "./grimoire";

const known = new WeakMap<Change[], Requests>();

/** Kept, since each row and each card asks. */
export function requestsOf({ ledger: { changes } }: Play): Requests {
  const requests = known.get(changes) ?? (requestsIn(changes) as Requests);
  known.set(changes, requests);
  return requests;
}

/** What waits for an answer counts, so that a spell and the one that it opens can go together. */
export const learnerOf = (play: Play): Learner =>
  new Learner(
    play.sheet,
    requestsOf(play).all.filter(({ state }) => state !== "returned"),
  );

export const mayAsk = (obstacles: Obstacle[]): boolean =>
  obstacles.every(({ kind }) => kind === "words");

export const marksOn = (play: Play, request: Request): Obstacle[] =>
  marksOf(request, requestsOf(play).all, play.sheet, play.game);

/** The answers that sent a request back, and that its player has yet to deal with. */
export const unreadOf = (play: Play, { state, standing }: Request): Change<"answer">[] =>
  state === "returned" ? standing.filter(({ id }) => !requestsOf(play).dealtWith.has(id)) : [];

export const replying = (answers: Change[], comment?: string): Draft[] =>
  answers.length
    ? [{ kind: "reply", data: { answers: answers.map(({ id }) => id), comment } }]
    : [];

/** Empty if the entry is out of reach. What a referee has sent back never passes at once. */
export function requesting(play: Play, entry: Entry, comment?: string): Draft[] {
  const { sheet, game } = play;
  const { id, name, price, raises } = entry;
  if (!price || !mayAsk(learnerOf(play).obstacles(id, entry))) return [];
  const { all, approved } = requestsOf(play);
  const refused = all.filter((each) => each.state === "returned" && each.change.data.entry === id);
  const plain =
    sheet.approved && !refused.length && !new Learner(sheet, approved).obstacles(id, entry).length;
  const instant = (game.settings.instant_requests && plain) || undefined;
  const data = { entry: id, name, price, event: sheet.event, instant, comment };
  return [
    { kind: "request", data: raises?.length ? { ...data, raises } : data },
    ...replying(refused.flatMap((each) => unreadOf(play, each))),
  ];
}

export const answering = (
  { change, answers }: Request,
  verdict: Omit<Data["answer"], "request" | "replaces">,
): Draft => ({
  kind: "answer",
  data: { request: change.id, ...verdict, replaces: answers.map(({ id }) => id) },
});

/** Those that wait, with nothing that a referee should look at. */
export const plainRequests = (play: Play): Request[] =>
  requestsOf(play).all.filter(
    (each) => each.state === "pending" && !each.answers.length && !marksOn(play, each).length,
  );

export const approving = (requests: Request[]): Draft[] =>
  requests.map((each) => answering(each, { approved: true }));

/** Moves a characteristic or a resistance for good, within its range. */
export function raising({ sheet }: Play, { of, by }: NonNullable<Entry["raises"]>[number]): Draft {
  const least = of in sheet.scores ? 0 : Math.min(...VALUES);
  const value = Math.max(least, Math.min(topOf(of), sheet[of] + by));
  return { kind: "set", data: { field: of, value } };
}

/** The price comes back, and what it bought goes, even from a value that was set again since. */
export function refunding(play: Play, request: Request): Draft[] {
  const { entry: id, name, raises = [] } = request.change.data;
  const live = liveChanges(play.ledger.changes);
  const giverOf = (field: string) =>
    live.findLast((c) => c.kind === "approve" || (c.kind === "set" && c.data.field === field));
  const copied = ofKind(live, "put").findLast(({ data }) => data.field === `knows.${id}`);
  return [
    answering(request, { approved: false, refund: true }),
    ...raises.flatMap(({ of, by }) =>
      includes(giverOf(of), request) ? raising(play, { of, by: -by }) : [],
    ),
    // A hidden entry is known through its copy.
    ...((copied?.data.value as { entry?: Entry })?.entry ? [knowing({ id, name }, false)] : []),
  ];
}

/** The XP that a dead character leaves to the next: a share of all that it had beyond the start. */
export function carriedFrom(
  { funds, counters }: ListedSheet,
  { grimoire, settings }: Game,
): number {
  const counter = counters.find(({ id }) => id === grimoire.experience);
  const earned = counter ? (funds[counter.id] ?? counter.current) - settings.starting_xp : 0;
  return Math.floor((Math.max(0, earned) * settings.xp_carried) / 100);
}
