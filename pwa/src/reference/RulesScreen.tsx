import type { JSX } from "preact";
import { Title } from "../widgets/Title";
import { words } from "../words/words";

export function RulesScreen(): JSX.Element {
  return <Title text={words.tabs.rules} />;
}
