import type { JSX } from "preact";
import { useStored } from "../phone/hooks";
import { phone } from "../phone/phone";
import { loadGame } from "../phone/seat";
import type { ScreenProps } from "../shell/screens";
import { LOCAL } from "../store/ledger";
import { Title } from "../widgets/Title";
import { words } from "../words/words";
import { REFEREE_SCREENS } from "./screens";

export function RefereeScreen({ path: [name = "", ...path] }: ScreenProps): JSX.Element | null {
  const join = phone.refereeing;
  const game = useStored((tx) => loadGame(tx, join?.id ?? LOCAL), join?.id);
  const Screen = REFEREE_SCREENS.get(name) ?? REFEREE_SCREENS.get("");
  if (join && Screen) return game ? <Screen {...{ join, game, path }} /> : null;
  return (
    <>
      <Title text={words.tabs.referee} />
      <a class="button primary" href="#/join">
        {words.joinGame}
      </a>
    </>
  );
}
