import type { JSX } from "preact";
import { useOnce, useStored } from "../../../app/hooks";
import { save } from "../../../app/phone";
import { eraseCharacter } from "../../../exchange/erasure";
import { ofKind } from "../../../rules/changes";
import { everyChange, isErased } from "../../../store/ledger";
import { Title } from "../../../ui/widgets/Title";
import { dotted } from "../../../words/lists";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { characterAddress } from "../roster/members";
import { erasureWords } from "./words";

/** `#/referee/erase/<id>`: what would go, or that it has. */
export function EraseScreen({ join, roster, path: [character] }: RefereeProps): JSX.Element {
  const place = { join: join.id, character: character ?? "" };
  const ledger = useStored((tx) => tx.ledger(place));
  const once = useOnce();
  const member = roster.find((each) => each.character === character);
  const back = member ? characterAddress(member) : "/referee";
  const erased = ledger && isErased(ledger);
  return (
    <>
      <Title text={erased ? words.erased : erasureWords.title} back={back} />
      {erased && (
        <p class="card">{ledger.unsent.length ? erasureWords.waiting : erasureWords.sent}</p>
      )}
      {ledger && member && !erased && (
        <div class="card harm stack">
          <h2>{dotted(member.name, member.player)}</h2>
          <p>
            {erasureWords.goes(everyChange(ledger).length, ofKind(ledger.changes, "note").length)}
          </p>
          <b>{erasureWords.final}</b>
          <div class="grid">
            <a class="button primary" href={`#${back}`}>
              {erasureWords.keep}
            </a>
            <button
              type="button"
              onClick={() => once(() => save((tx) => eraseCharacter(tx, place)))}
            >
              {erasureWords.erase}
            </button>
          </div>
        </div>
      )}
      <p class="note">{erasureWords.remains}</p>
    </>
  );
}
