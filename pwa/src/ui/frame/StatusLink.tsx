import type { JSX } from "preact";
import { useNow } from "../../app/hooks";
import { offline, UNCHECKED } from "../../app/offline";
import { phone } from "../../app/phone";
import { pendingCodes } from "../../store/database";
import { lostBy } from "../../store/join";
import { ago } from "../../words/time";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

/**
 * The permanent status: readiness, unsent changes and the age of the last sync. `state` is the
 * character's, when it is not well. With more to say, the icon alone tells that the app is ready.
 */
export function StatusLink({ state }: { state?: string }): JSX.Element {
  const now = useNow(30_000);
  const { joins, waiting, painted } = phone;
  // The first frame may be a still, which says nothing that time or the worker can change.
  const worker = painted ? offline : UNCHECKED;
  const unsent = waiting.reduce((sum, each) => sum + each.unsent + each.sealed, 0);
  const rejected = waiting.reduce((sum, each) => sum + each.rejected, 0);
  // What happens to another character of this phone must not be read as being about this one.
  const shown = joins.filter(({ id, character }) => !character || id === phone.playing?.join);
  const refused = shown.find((join) => join.refused)?.refused;
  const elsewhere = !refused && joins.some((join) => join.refused && join.refused !== "erased");
  const lost = joins.some(lostBy);
  const pending = pendingCodes(phone.preferences);
  const dated = joins.filter((join) => !join.refused || shown.includes(join));
  const oldest = Math.min(...dated.map((join) => join.lastSync ?? 0));
  const news = [
    worker.update && words.updateReady,
    refused && (refused === "provisional" ? words.provisional : words.refused),
    elsewhere && words.refusedElsewhere,
    lost && words.lost,
    pending.length && (pending.some(({ problem }) => problem) ? words.codeFailed : words.codeKept),
    rejected && words.rejected(rejected),
    unsent && words.unsent(unsent),
  ].filter(Boolean);
  const age =
    painted && dated.length && (oldest ? words.synced(ago(oldest, now)) : words.neverSynced);
  const ready = worker.readiness === "ready";
  const readiness = words.readiness[worker.readiness];
  const implied = ready && (!!state || news.length > 0);
  const parts = [state, !implied && readiness, ...news, age].filter(Boolean);
  const fine = ready && !rejected && !refused && !elsewhere && !lost && !pending.length;
  return (
    <a class="status" href="#/status">
      <Icon name={fine && !state ? "check" : "notice"} />
      {implied && <span class="unseen">{readiness}. </span>}
      {parts.map((part, index) => (
        <span key={index}>{index ? ` · ${part}` : part}</span>
      ))}
    </a>
  );
}
