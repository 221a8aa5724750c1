import type { JSX } from "preact";
import type { Draft } from "../../../rules/changes";
import type { Game } from "../../../rules/game";
import { hasGrimoire } from "../character/Grant";
import { RulingForm } from "../RulingForm";
import { refereeWords } from "../words";
import { isExpected, type Member } from "./members";

interface Props {
  game: Game;
  members: Member[];
  onClear(): void;
}

/** What can be done to several characters at once. `CharacterActions` is the same for one. */
export function SelectionActions({ game, members, onClear }: Props): JSX.Element {
  const ids = members.map(({ character }) => character).join("/");
  const archived = !members.every((member) => member.archived);
  return (
    <div class="selection">
      <RulingForm name="selection">
        {(rule) => {
          const action = (label: string, concerned: Member[], draft: Draft) => (
            <button
              type="button"
              disabled={!concerned.length}
              onClick={() => rule(concerned, draft)}
            >
              {label}
            </button>
          );
          return (
            members.length > 0 && (
              <section class="card row" aria-label={refereeWords.selection}>
                <b class="grow">{refereeWords.found(members.length)}</b>
                {action(refereeWords.checkIn, members.filter(isExpected), {
                  kind: "checkin",
                  data: { present: true },
                })}
                {hasGrimoire(game) && (
                  <a class="button" href={`#/referee/group/grant/${ids}`}>
                    {refereeWords.grant}
                  </a>
                )}
                <a class="button" href={`#/referee/cards/${ids}`}>
                  {refereeWords.more.paper[0]}
                </a>
                {action(
                  archived ? refereeWords.archive : refereeWords.unarchive,
                  members.filter((member) => member.archived !== archived),
                  { kind: "archive", data: { archived } },
                )}
                <button type="button" class="quiet" onClick={onClear}>
                  {refereeWords.selectNone}
                </button>
              </section>
            )
          );
        }}
      </RulingForm>
    </div>
  );
}
