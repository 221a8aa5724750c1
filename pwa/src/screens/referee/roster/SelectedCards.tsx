import type { JSX } from "preact";
import { Cards } from "../paper/Cards";
import type { RefereeProps } from "../props";

/** `#/referee/cards/<id>/<id>…`: the cards of a selection, in its order. */
export function SelectedCards({ roster, path }: RefereeProps): JSX.Element {
  const members = new Map(roster.map((member) => [member.character, member]));
  return <Cards members={path.flatMap((id) => members.get(id) ?? [])} />;
}
