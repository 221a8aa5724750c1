import type { JSX } from "preact";
import { phone } from "../phone/phone";
import { Title } from "../widgets/Title";
import { words } from "../words/words";
import { Log } from "./Log";
import { logWords } from "./words";

export function LogScreen(): JSX.Element {
  return (
    <>
      <Title text={words.log} back="/sheet" />
      {phone.seat ? <Log seat={phone.seat} /> : <p>{logWords.empty}</p>}
    </>
  );
}
