import type { JSX } from "preact";
import type { Play } from "../../app/character";
import { usePlay } from "../../app/hooks";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { NoSheet } from "../../ui/frame/Fault";
import { Later } from "../../ui/frame/Later";
import { onDemand } from "../../ui/frame/onDemand";
import { Conditions, DyingBanner, FixedBlock, isUrgent, Scene } from "../../ui/sheet/SheetView";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import { Welcome } from "./Welcome";

const SheetFoot = onDemand(async () => (await import("./SheetFoot")).SheetFoot);
export const ArmourLoss = onDemand(async () => (await import("./ArmourLoss")).ArmourLoss);
const AbilityScreen = onDemand(async () => (await import("./AbilityScreen")).AbilityScreen);

const startAfresh = async (play: Play) => (await import("../../app/monsters")).newLife(play);

/** `#/sheet`, and `#/sheet/ability/…`. */
export function SheetScreen({ path }: ScreenProps): JSX.Element {
  const play = usePlay(phone.playing);
  if (!phone.playing) return <Welcome />;
  if (!play) {
    return (
      <>
        <Title text={words.tabs.sheet} />
        <NoSheet loaded={phone.playing} />
      </>
    );
  }
  if (path[0] === "ability") return <AbilityScreen play={play} path={path} />;
  return (
    <>
      <FixedBlock play={play} />
      <Scene key={play.join + play.character} status={play.sheet.status}>
        {play.sheet.monster && (
          <button type="button" class="play" onClick={() => startAfresh(play)}>
            {words.newLife}
          </button>
        )}
        {(phone.painted || isUrgent()) && (
          <Conditions play={play}>
            <DyingBanner path={[]} />
            {phone.painted && <ArmourLoss play={play} />}
          </Conditions>
        )}
        <Later>
          <SheetFoot play={play} />
        </Later>
      </Scene>
    </>
  );
}
