import "./referee.css";
import type { JSX } from "preact";
import { loadGame } from "../../app/character";
import { useStored } from "../../app/hooks";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import type { Join } from "../../store/join";
import { onDemand } from "../../ui/frame/onDemand";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import { LAPTOP } from "./laptop";
import { RosterScreen } from "./roster/RosterScreen";
import { useRoster } from "./roster/useRoster";
import { CarryOver, KeepLink, REFEREE_SCREENS } from "./screens";
import { useStepsTaken } from "./steps/Preparation";
import { TabBar } from "./TabBar";
import { refereeWords } from "./words";

const Download = onDemand(async () => (await import("../../ui/sync/Download")).Download);

function Frame({ join, path: [asked = "", ...path] }: ScreenProps & { join: Join }) {
  const game = useStored((tx) => loadGame(tx, join.id));
  const roster = useRoster(join.id);
  const name = REFEREE_SCREENS.has(asked) ? asked : "";
  const Screen = REFEREE_SCREENS.get(name);
  useStepsTaken(join.id, name);
  if (!game || !roster || !Screen) return null;
  const props = { join, game, roster, path };
  if (phone.preferences.steps?.[join.id]?.unkept) return <KeepLink {...props} />;
  const sheet = name === "character";
  // The same tree at any width, so that the table stays as it is from one sheet to the next.
  const panes = (
    <div class={sheet ? "panes beside" : "panes"}>
      {(!sheet || LAPTOP.matches) && (
        <div class="stack">
          <RosterScreen {...props} />
        </div>
      )}
      {sheet && (
        <div class="stack" key={path[0]}>
          <Screen {...props} />
        </div>
      )}
    </div>
  );
  return (
    <>
      {join.download && <Download join={join} />}
      {sheet || !name ? panes : <Screen {...props} />}
      {game.event > 1 && <CarryOver {...props} />}
      <TabBar name={name} {...props} />
    </>
  );
}

export function RefereeScreen({ path }: ScreenProps): JSX.Element {
  const join = phone.refereeing;
  if (join) return <Frame key={join.id} join={join} path={path} />;
  return (
    <>
      <Title text={words.tabs.referee} />
      <p>{refereeWords.needsCode}</p>
      <a class="button primary" href="#/join">
        {words.joinGame}
      </a>
    </>
  );
}
