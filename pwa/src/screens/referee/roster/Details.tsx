// The registration columns that a referee chose to keep, such as Payé. They never reach a player.
import type { JSX } from "preact";
import { record } from "../../../app/phone";
import { cleanText, LONGEST } from "../../../ui/builder/fields";
import { words } from "../../../words/words";
import { refereeWords } from "../words";
import type { Member } from "./members";

export interface Detail {
  id: string;
  name: string;
  /** Its different values, blank aside. */
  values: string[];
  /** Whether each of them is a yes or a no, so that one tap can set it. */
  ticked: boolean;
}

const isYes = (value: string) => /^(oui|o|yes|y|x|vrai|true|ok|1|[✓✔☑])$/i.test(value);
const isNo = (value: string) => /^(non|no|n|faux|false|0|☐|)$/i.test(value);

export const detailOf = ({ details }: Member, id: string): string => details[id]?.value ?? "";

/** Those that any character has. */
export function detailsOf(roster: Member[]): Detail[] {
  const found = new Map<string, [string, Set<string>]>();
  for (const { details } of roster) {
    for (const [id, { name, value }] of Object.entries(details))
      found.set(id, [name, (found.get(id)?.[1] ?? new Set<string>()).add(value)]);
  }
  return [...found]
    .map(([id, [name, all]]) => {
      const values = [...all].filter(Boolean).sort();
      return { id, name, values, ticked: values.every((each) => isYes(each) || isNo(each)) };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** By their labels, the tests that a detail offers. Many different values count as one. */
export function filtersOf({ id, name, values, ticked }: Detail) {
  const { yes, no, blank, filled } = refereeWords.details;
  const tests: [string, (value: string) => boolean][] = ticked
    ? [
        [yes, isYes],
        [no, isNo],
      ]
    : [
        [blank, (value) => !value],
        [filled, Boolean],
      ];
  if (!ticked && values.length <= 12)
    for (const each of values) tests.push([each, (value) => value === each]);
  return tests.map(([label, test]) => ({
    label: words.labelled(name, label),
    keeps: (member: Member) => test(detailOf(member, id)),
  }));
}

/** One character's value: a tick, or a short text. */
export function DetailField(props: { member: Member; detail: Detail; bare?: boolean }) {
  const { member, detail, bare } = props;
  const { id, name } = detail;
  const value = detailOf(member, id);
  const label = words.labelled(name, member.name);
  const store = (value: string) =>
    record(member, { kind: "secret", data: { field: `detail.${id}`, value: { name, value } } });
  return detail.ticked ? (
    <button
      type="button"
      aria-label={label}
      aria-pressed={isYes(value)}
      onClick={() => store(refereeWords.details[isYes(value) ? "no" : "yes"])}
    >
      {isYes(value) ? "✓" : "✗"} {!bare && name}
    </button>
  ) : (
    <label>
      {!bare && name}
      <input
        // What is being typed must outlive the list's redraws.
        key={value}
        aria-label={label}
        defaultValue={value}
        maxLength={LONGEST.remark}
        onChange={({ currentTarget }) => store(cleanText(currentTarget.value))}
      />
    </label>
  );
}

export function Details(props: { member: Member; details: Detail[] }): JSX.Element | null {
  const { member, details } = props;
  if (!details.length) return null;
  return (
    <div class="row details">
      {details.map((detail) => (
        <DetailField key={detail.id} {...{ member, detail }} />
      ))}
    </div>
  );
}
