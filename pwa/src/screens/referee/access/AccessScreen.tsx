import type { JSX } from "preact";
import { useStored } from "../../../app/hooks";
import { gameOf } from "../../../store/ledger";
import { Title } from "../../../ui/widgets/Title";
import type { RefereeProps } from "../props";
import { refereeWords } from "../words";
import { CodeCard } from "./CodeCard";
import { Devices } from "./Devices";

/** `#/referee/access`: the game's codes, and the devices that have used a code. */
export function AccessScreen({ join, roster }: RefereeProps): JSX.Element {
  const ledger = useStored((tx) => tx.ledger(gameOf({ join: join.id })));
  return (
    <>
      <Title text={refereeWords.more.access[0]} back="/referee/more" />
      {ledger && (
        <div class="columns">
          <div class="stack">
            <CodeCard ledger={ledger} grants="invitation" />
            <CodeCard ledger={ledger} grants="referee" />
            <p class="soft">{refereeWords.characterCodes}</p>
          </div>
          <Devices {...{ join, roster, ledger }} />
        </div>
      )}
    </>
  );
}
