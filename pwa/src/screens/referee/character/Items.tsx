// Who holds each item, and a referee's giving and taking.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../generated/kinds";
import { overfills } from "../../../app/amounts";
import { quantityOf } from "../../../app/items";
import type { Entry } from "../../../rules/changes";
import type { Game } from "../../../rules/game";
import { Choice } from "../../../ui/widgets/Choice";
import { Emblem } from "../../../ui/widgets/Emblem";
import { NumberForm } from "../../../ui/widgets/NumberForm";
import { Title } from "../../../ui/widgets/Title";
import { Warning } from "../../../ui/widgets/Warning";
import { bagWords } from "../../../words/bag/words";
import { byName } from "../../../words/byName";
import { signed } from "../../../words/numbers";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import type { Rule } from "../RulingForm";
import { characterAddress, type Member } from "../roster/members";
import { refereeWords } from "../words";
import { STEPS, stepping } from "./drafts";

const MOST = LIMITS.most_items.each;

/** The game's entries, then the items that these characters carry and that it does not define. */
export function withCarried({ grimoire }: Game, members: Member[]): Entry[] {
  const copies = members.flatMap(({ copies }) => copies.entries.filter(({ item }) => item));
  return [...new Map([...copies, ...grimoire.entries].map((each) => [each.id, each])).values()];
}

function totalOf(members: Member[], id: string): { holders: Member[]; text: string } {
  const holders = members.filter((member) => quantityOf(member, id));
  const total = holders.reduce((sum, member) => sum + quantityOf(member, id), 0);
  return { holders, text: bagWords.total(total, holders.length) };
}

interface Props {
  entry: Entry;
  members: Member[];
  rule: Rule;
}

/** Each gets that many, or none does. Each loses up to that many. */
export function GiveOrTake({ entry: { id: entry }, members, rule }: Props): JSX.Element {
  const [full, setFull] = useState<Member[]>([]);
  const move = (by: number) => {
    const refused = members.filter((member) => overfills(member, [{ entry, by }]));
    setFull(refused);
    if (!refused.length) rule(members, stepping({ of: "item", entry }, by));
  };
  const { holders, text } = totalOf(members, entry);
  return (
    <div class="stack amounts">
      <p role="status">{text}</p>
      <Choice
        label={bagWords.giveOrTake}
        options={STEPS}
        value={undefined}
        onChange={move}
        text={signed}
      />
      <NumberForm
        label={bagWords.otherQuantity}
        action={words.store}
        min={-MOST}
        max={MOST}
        onSubmit={move}
      />
      <button type="button" disabled={!holders.length} onClick={() => move(-MOST)}>
        {bagWords.takeAll}
      </button>
      {full.length > 0 && (
        <Warning text={bagWords.noRoom(full.map(({ name }) => name).join(", "))} />
      )}
    </div>
  );
}

/** `#/referee/items`: how many of each item exist, and who has them. Archived sheets are left out. */
export function ItemsScreen({ game, roster }: RefereeProps): JSX.Element {
  const [opened, open] = useState("");
  const members = roster.filter(({ archived }) => !archived);
  return (
    <div class="stack one-column">
      <Title text={refereeWords.more.items[0]} back="/referee/more" />
      {byName(withCarried(game, members).filter(({ item }) => item)).map(
        ({ id, name, category }) => {
          const { holders, text } = totalOf(members, id);
          return (
            <section key={id} class="stack abilities" aria-label={name}>
              <button
                type="button"
                class="button ability"
                aria-expanded={id === opened}
                disabled={!holders.length}
                onClick={() => open(id === opened ? "" : id)}
              >
                <Emblem category={category} />
                <span>
                  <b>{name}</b> <small>{text}</small>
                </span>
              </button>
              {id === opened &&
                holders.map((member) => (
                  <a
                    key={member.character}
                    class="button ability quiet"
                    href={`#${characterAddress(member)}`}
                  >
                    <span class="grow">{member.name}</span> ×&nbsp;{quantityOf(member, id)}
                  </a>
                ))}
            </section>
          );
        },
      )}
    </div>
  );
}
