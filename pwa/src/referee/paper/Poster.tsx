import type { JSX } from "preact";
import { useStored } from "../../phone/hooks";
import type { Game } from "../../rules/game";
import { gameOf } from "../../store/ledger";
import { groupedCode } from "../../sync/codes";
import { Icon } from "../../widgets/Icon";
import { QrCode } from "../../widgets/QrCode";
import { words } from "../../words/words";
import { joinLink, liveCode } from "../access/codes";
import { PrintBar } from "./PrintBar";
import { paperWords } from "./words";

export function Poster({ join, game }: { join: string; game: Game }): JSX.Element {
  const code = useStored(async (tx) =>
    liveCode((await tx.ledger(gameOf({ join }))).changes, "invitation"),
  );
  return (
    <>
      <PrintBar title={paperWords.poster} ready={!!code} />
      {code && (
        <article class="paper poster">
          <p>
            <Icon name="besace" /> {paperWords.invitation}
          </p>
          <h2 class={game.name.length > 40 ? "long" : undefined}>{game.name}</h2>
          <p>{words.tagline}</p>
          <QrCode text={joinLink(code)} label={paperWords.invitation} />
          <p>
            <code>{groupedCode(code)}</code> {location.host}
          </p>
          <ol>
            {paperWords.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p>{paperWords.ownCard}</p>
        </article>
      )}
    </>
  );
}
