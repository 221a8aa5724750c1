import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { record } from "../../../app/phone";
import { words } from "../../../words/words";
import { refereeWords } from "../words";
import type { Member } from "./members";

interface Props {
  member: Member;
  onToggle?(present: boolean): void;
}

/** One tap notes an arrival and another takes it back. */
export function CheckIn({ member, onToggle }: Props): JSX.Element | null {
  // Once stored, the arrival shows without waiting for the whole roster to be read again.
  const [toggled, setToggled] = useState<Member>();
  const present = member.present !== (toggled === member);
  const toggle = async () => {
    const stored = await record(member, { kind: "checkin", data: { present: !present } });
    if (!stored) return;
    setToggled(present === member.present ? member : undefined);
    onToggle?.(!present);
  };
  if (member.archived || (member.status === "dead" && !present)) return null;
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
