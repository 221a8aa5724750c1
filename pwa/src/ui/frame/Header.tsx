import type { JSX } from "preact";
import { playOf } from "../../app/character";
import { phone } from "../../app/phone";
import { words } from "../../words/words";
import { Arms } from "../widgets/Arms";
import { Icon } from "../widgets/Icon";
import { Heading } from "../widgets/Title";
import { Later } from "./Later";
import { onDemand } from "./onDemand";
import { StatusLink } from "./StatusLink";

const UndoButtons = onDemand(async () => (await import("../sheet/UndoLast")).UndoButtons);

interface Props {
  screen: string;
  /** Whether the character's name is also the screen's heading. */
  onSheet: boolean;
}

/** Who is playing, in what state, and the app's status. Its height is the same on every screen. */
export function Header({ screen, onSheet }: Props): JSX.Element {
  const refereeing = screen === "referee";
  const play = playOf(refereeing ? undefined : phone.playing);
  const { name, group, status = "well" } = play?.sheet ?? {};
  const unwell = status !== "well";
  const undoes = play && (screen === "sheet" || screen === "abilities");
  return (
    <header class={`top above-${screen}${unwell ? " unwell" : ""}`}>
      {phone.playing && !refereeing ? (
        <a class="button quiet" href="#/characters" aria-label={words.characters}>
          {name ? <Arms name={name} group={group} /> : <Icon name="people" />}
        </a>
      ) : (
        <Icon name={refereeing ? "referee" : "besace"} />
      )}
      <div class="who">
        {name && onSheet ? <Heading text={name} /> : <p>{name ?? "Besace"}</p>}
        <StatusLink state={unwell ? words.status[status] : undefined} />
      </div>
      {undoes && (
        <div class="undo play">
          <Later>
            <UndoButtons play={play} />
          </Later>
        </div>
      )}
      <a class="button quiet" href="#/settings" aria-label={words.settings}>
        <Icon name="settings" />
      </a>
    </header>
  );
}
