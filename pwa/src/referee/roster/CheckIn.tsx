import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { record } from "../../phone/phone";
import { words } from "../../words/words";
import { refereeWords } from "../words";
import type { Member } from "./members";

const DOUBLE_TAP_MS = 500;

/** One tap notes an arrival and another takes it back, unless the two are a double tap. */
export function CheckIn({ member }: { member: Member }): JSX.Element {
  const last = useRef(-DOUBLE_TAP_MS);
  const toggle = ({ timeStamp }: Event) => {
    if (timeStamp - last.current < DOUBLE_TAP_MS) return;
    last.current = timeStamp;
    record(member, { kind: "checkin", data: { present: !member.present } });
  };
  const label = member.present ? refereeWords.present : refereeWords.checkIn;
  return (
    <button
      type="button"
      class={member.present ? "check-in quiet" : "check-in primary"}
      aria-label={words.labelled(label, member.name)}
      onClick={toggle}
    >
      {member.present && "✓ "}
      {label}
    </button>
  );
}
