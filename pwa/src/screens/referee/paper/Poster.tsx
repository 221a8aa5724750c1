import type { JSX } from "preact";
import { useStored } from "../../../app/hooks";
import { joinLink } from "../../../app/route";
import { groupedCode, liveCode } from "../../../exchange/codes";
import type { Game } from "../../../rules/game";
import { gameOf } from "../../../store/ledger";
import { Icon } from "../../../ui/widgets/Icon";
import { QrCode } from "../../../ui/widgets/QrCode";
import { words } from "../../../words/words";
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
