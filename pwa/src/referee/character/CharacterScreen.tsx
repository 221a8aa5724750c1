import type { JSX } from "preact";
import { Log } from "../../log/Log";
import { usePlay, useStored } from "../../phone/hooks";
import { loadSeat } from "../../phone/seat";
import { SheetView } from "../../sheet/SheetView";
import { Title } from "../../widgets/Title";
import type { RefereeProps } from "../screens";

/** `#/referee/character/<id>` */
export function CharacterScreen({
  join,
  path: [character = ""],
}: RefereeProps): JSX.Element | null {
  const play = usePlay(useStored((tx) => loadSeat(tx, { join: join.id, character }), character));
  if (!play) return null;
  return (
    <>
      <Title text={play.sheet.name} back="/referee" />
      <SheetView play={play} />
      <Log seat={play} />
    </>
  );
}
