import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { record } from "../../../app/phone";
import { words } from "../../../words/words";
import { refereeWords } from "../words";
import type { Member } from "./members";

const DOUBLE_TAP_MS = 500;

/** One tap notes an arrival and another takes it back, unless the two are a double tap. */
export function CheckIn({ member }: { member: Member }): JSX.Element {
  const last = useRef(-DOUBLE_TAP_MS);
  // Once stored, the arrival shows without waiting for the whole roster to be read again.
  const [toggled, setToggled] = useState<Member>();
  const present = member.present !== (toggled === member);
  const toggle = async ({ timeStamp }: Event) => {
    if (timeStamp - last.current < DOUBLE_TAP_MS) return;
    last.current = timeStamp;
    const stored = await record(member, { kind: "checkin", data: { present: !present } });
    if (stored) setToggled(present === member.present ? member : undefined);
  };
  const label = present ? refereeWords.present : refereeWords.checkIn;
  return (
    <button
      type="button"
      class={present ? "check-in quiet" : "check-in primary"}
      aria-label={words.labelled(label, member.name)}
      onClick={toggle}
    >
      {present && "✓ "}
      {label}
    </button>
  );
}
