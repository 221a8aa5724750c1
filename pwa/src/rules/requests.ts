// What a player has asked to learn, and the answers. Mirrors `besace_rules/requests.py`.
import { type Change, ofKind } from "./changes";
import { groupBy } from "./groupBy";
import { item, type ReviewItem } from "./history";

export interface Request {
  change: Change<"request">;
  state: "pending" | "approved" | "returned";
  /** What first approved it. */
  since: Change;
  answers: Change<"answer">[];
  /** Those of the answers that no other replaces. */
  standing: Change<"answer">[];
}

/** While answers differ it is pending: its price is held, and it gives nothing. */
function requestOf(change: Change<"request">, answers: Change<"answer">[] = []): Request {
  const replaced = new Set(answers.flatMap(({ data }) => data.replaces ?? []));
  const standing = answers.filter(({ id }) => !replaced.has(id));
  const verdicts = new Set(standing.map(({ data }) => data.approved));
  const { instant } = change.data;
  if (instant && !answers.length) verdicts.add(true);
  const state = verdicts.size !== 1 ? "pending" : verdicts.has(true) ? "approved" : "returned";
  const since = answers.find(({ data }) => data.approved && !instant) ?? change;
  return { change, state, since, answers, standing };
}

export class Requests {
  all: Request[];
  approved: Request[];
  /** The answers that sent the character itself back, and that nobody has dealt with. */
  objections: Change<"answer">[];
  /** The answers that the player has replied to, or that an approval of the sheet saw. */
  dealtWith: Set<string>;

  constructor(create: Change, live: Change[]) {
    const answers = groupBy(ofKind(live, "answer"), ({ data }) => data.request);
    this.all = ofKind(live, "request").map((change) => requestOf(change, answers.get(change.id)));
    this.approved = this.all.filter(({ state }) => state === "approved");
    this.dealtWith = new Set([
      ...ofKind(live, "reply").flatMap(({ data }) => data.answers),
      ...ofKind(live, "approve").flatMap(({ data }) => data.replaces),
    ]);
    this.objections = (answers.get(create.id) ?? []).filter(
      ({ id, data }) => !data.approved && !this.dealtWith.has(id),
    );
  }
}

/** Those that hold or have spent some of that counter. If it refills, only this event's do. */
export const charged = (
  requests: Request[],
  { id, refill }: { id: string; refill: string },
  event: number,
): Request[] =>
  requests.filter(
    ({ state, change: { data } }) =>
      state !== "returned" &&
      data.price.counter === id &&
      (refill === "never" || data.event >= event),
  );

export const totalPrice = (requests: Request[]): number =>
  requests.reduce((sum, { change }) => sum + change.data.price.amount, 0);

/** A counter's level before any price, and what is charged to it. */
export type Account = [funds: number, charges: Request[]];

export function requestReview(
  requests: Requests,
  accounts: Account[],
  approved: boolean,
): ReviewItem[] {
  // It is the player's turn.
  if (requests.objections.length && !approved) return [];
  const items = requests.objections.map(({ id }) => item("rival_answers", id));
  for (const { state, change } of requests.all)
    if (state === "pending") items.push(item("request", change.id));
  for (const [funds, charges] of accounts) {
    const paid = charges.filter((each) => each.state === "approved" && totalPrice([each]));
    const last = paid.at(-1);
    if (last && totalPrice(paid) > funds) items.push(item("overdrawn", last.change.id));
  }
  const bought = new Set<string>();
  for (const { id, data } of requests.approved.map(({ change }) => change)) {
    if (data.raises?.length) continue;
    if (bought.has(data.entry)) items.push(item("bought_twice", id));
    bought.add(data.entry);
  }
  return items;
}
