import type { JSX } from "preact";
import { mayEdit, whyNoSheet } from "../../app/character";
import { usePlay } from "../../app/hooks";
import { phone } from "../../app/phone";
import { go } from "../../app/route";
import { LOCAL } from "../../store/ledger";
import { onDemand } from "../../ui/frame/onDemand";
import { DangerButtons } from "../../ui/sheet/DangerButtons";
import { SheetView } from "../../ui/sheet/SheetView";
import { Icon } from "../../ui/widgets/Icon";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import { Welcome } from "./Welcome";

const UndoLast = onDemand(
  async () => (await import("../../ui/sheet/UndoLast" /* pack: play */)).UndoLast,
);

export function SheetScreen(): JSX.Element {
  const play = usePlay(phone.playing);
  if (!phone.playing) return <Welcome />;
  return (
    <>
      <Title text={play?.sheet.name ?? words.tabs.sheet}>
        {play && play.join !== LOCAL && <small>{words.event(play.sheet.event)}</small>}
        <a class="button quiet" href="#/characters" aria-label={words.characters}>
          <Icon name="people" />
        </a>
      </Title>
      {play ? (
        <>
          <SheetView play={play} />
          {play.sheet.status !== "dead" && (
            <section aria-label={words.resistances}>
              <DangerButtons scores={play.sheet} onPick={(danger) => go(`/roll/${danger}`)} />
            </section>
          )}
          <div class="undo-row">{phone.painted && <UndoLast play={play} />}</div>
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
        <p class="card">{whyNoSheet(phone.playing)}</p>
      )}
    </>
  );
}
