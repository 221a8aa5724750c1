import type { JSX } from "preact";
import { useNow } from "../../app/hooks";
import { offline } from "../../app/offline";
import { phone } from "../../app/phone";
import { lostBy } from "../../store/join";
import { ago } from "../../words/time";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

/** The permanent status: readiness, unsent changes and the age of the last sync. */
export function StatusLink(): JSX.Element {
  const now = useNow(30_000);
  const { joins, waiting } = phone;
  const unsent = waiting.reduce((sum, each) => sum + each.unsent + each.sealed, 0);
  const rejected = waiting.reduce((sum, each) => sum + each.rejected, 0);
  const refused = joins.some((join) => join.refused);
  const lost = joins.some(lostBy);
  const { pending } = phone.preferences;
  const oldest = Math.min(...joins.map((join) => join.lastSync ?? 0));
  const details = [
    offline.update && words.updateReady,
    refused && words.refused,
    lost && words.lost,
    pending && (pending.problem ? words.codeFailed : words.codeKept),
    rejected && words.rejected(rejected),
    unsent && words.unsent(unsent),
    joins.length && (oldest ? words.synced(ago(oldest, now)) : words.neverSynced),
  ].filter(Boolean);
  const fine = offline.readiness === "ready" && !rejected && !refused && !lost && !pending;
  return (
    <a class={fine ? "status fine" : "status"} href="#/status">
      <Icon name={fine ? "check" : "notice"} />
      <span>
        <b>{words.readiness[offline.readiness]}</b> <small>{details.join(" · ")}</small>
      </span>
    </a>
  );
}
