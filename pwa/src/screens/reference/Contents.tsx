import type { JSX } from "preact";
import { go } from "../../app/route";
import { tables } from "../../rules/tables";
import { DangerButtons } from "../../ui/sheet/DangerButtons";
import { Emblem } from "../../ui/widgets/Emblem";
import { Icon } from "../../ui/widgets/Icon";
import type { Section } from "./sections";
import { referenceWords as say } from "./words";

/** The address of the game's own sections alone, which print on as many pages as they need. */
export const BOOKLET = "booklet";

export const SectionIcon = ({ title, emblem }: Pick<Section, "title" | "emblem">): JSX.Element =>
  emblem ? <Icon name={emblem} /> : <Emblem category={title} />;

function jumpTo(id: string): void {
  go(`/rules/${id}`);
  // The address may be that one already.
  document.getElementById(`rule-${id}`)?.scrollIntoView();
}

/** The four dangers, which is what a player comes for, and the other sections under a fold. */
export function Contents({ all }: { all: Section[] }): JSX.Element {
  const others = all.filter(({ id }) => !(id in tables.effects));
  return (
    <div class="no-print">
      <DangerButtons onPick={jumpTo} />
      <details>
        <summary>{say.contents}</summary>
        <ul class="contents grid" aria-label={say.contents}>
          {others.map(({ id, title, emblem }) => (
            <li key={id}>
              <button type="button" onClick={() => jumpTo(id)}>
                <SectionIcon {...{ title, emblem }} />
                {title}
              </button>
            </li>
          ))}
          {all.some(({ inBooklet }) => inBooklet) && (
            <li>
              <a class="button" href={`#/rules/${BOOKLET}`}>
                <Icon name="rules" />
                {say.booklet}
              </a>
            </li>
          )}
        </ul>
      </details>
    </div>
  );
}
