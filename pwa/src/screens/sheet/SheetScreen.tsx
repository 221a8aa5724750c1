import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { usePlay } from "../../app/hooks";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { go } from "../../app/route";
import { isMonster, LOCAL } from "../../store/ledger";
import { NoSheet } from "../../ui/frame/Fault";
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

const SheetFoot = onDemand(async () => (await import("./SheetFoot" /* pack: play */)).SheetFoot);
const AbilityScreen = onDemand(
  async () => (await import("./AbilityScreen" /* pack: play */)).AbilityScreen,
);

const startAfresh = async (play: Play) =>
  (await import("../../app/monsters" /* pack: play */)).newLife(play);

/** `#/sheet`, and `#/sheet/ability/…`. */
export function SheetScreen({ path }: ScreenProps): JSX.Element {
  const play = usePlay(phone.playing);
  if (!phone.playing) return <Welcome />;
  if (play && path[0] === "ability") return <AbilityScreen play={play} path={path} />;
  return (
    <>
      <Title text={play?.sheet.name ?? words.tabs.sheet}>
        {play && play.join !== LOCAL && <small>{words.event(play.sheet.event)}</small>}
        {play && isMonster(play) && (
          <button type="button" class="play" onClick={() => startAfresh(play)}>
            {words.newLife}
          </button>
        )}
        <a class="button quiet" href="#/characters" aria-label={words.characters}>
          <Icon name="people" />
        </a>
      </Title>
      {play ? (
        <>
          <SheetView play={play}>
            {play.sheet.status !== "dead" && (
              <section aria-label={words.resistances}>
                <DangerButtons
                  scores={play.sheet.scores}
                  onPick={(danger) => go(`/roll/${danger}`)}
                />
              </section>
            )}
            <div class="undo-row">{phone.painted && <UndoLast play={play} />}</div>
          </SheetView>
          {phone.painted && <SheetFoot play={play} />}
        </>
      ) : (
        <NoSheet loaded={phone.playing} />
      )}
    </>
  );
}
