import type { JSX } from "preact";
import { usePlay } from "../phone/hooks";
import { phone } from "../phone/phone";
import type { Play } from "../phone/seat";
import { go } from "../shell/route";
import { LOCAL } from "../store/ledger";
import { Icon } from "../widgets/Icon";
import { Title } from "../widgets/Title";
import { words } from "../words/words";
import { DangerButtons } from "./DangerButtons";
import { SheetView } from "./SheetView";
import { UndoLast } from "./UndoLast";
import { Welcome } from "./Welcome";

/** A referee edits any sheet; a player, their own creation until a referee approves it. */
export const mayEdit = (play: Play): boolean => play.referee || !play.sheet.approved;

export function SheetScreen(): JSX.Element {
  const play = usePlay(phone.seat);
  if (!phone.seat) return <Welcome />;
  return (
    <>
      <Title text={play?.sheet.name ?? words.tabs.sheet}>
        <a class="button quiet" href="#/characters" aria-label={words.characters}>
          <Icon name="people" />
        </a>
      </Title>
      {play ? (
        <>
          <SheetView play={play} />
          <section aria-label={words.resistances}>
            <DangerButtons scores={play.sheet} onPick={(danger) => go(`/roll/${danger}`)} />
          </section>
          <UndoLast play={play} />
          <div class="sheet-links">
            {play.join !== LOCAL && (
              <a class="button" href="#/handover">
                {play.referee ? words.showPlayer : words.showReferee}
              </a>
            )}
            <a class="button" href="#/scan">
              {words.scan}
            </a>
            <a class="button" href="#/log">
              {words.log}
            </a>
            {mayEdit(play) && (
              <a class="button" href="#/characters/edit">
                {words.edit}
              </a>
            )}
          </div>
        </>
      ) : (
        <p class="card">{words.awaitingSheet}</p>
      )}
    </>
  );
}
