import type { JSX } from "preact";
import { phone } from "../../app/phone";
import { Log } from "../../ui/log/Log";
import { Title } from "../../ui/widgets/Title";
import { logWords } from "../../words/log/words";
import { words } from "../../words/words";

export function LogScreen(): JSX.Element {
  return (
    <>
      <Title text={words.log} back="/sheet" />
      {phone.playing ? <Log loaded={phone.playing} /> : <p>{logWords.empty}</p>}
    </>
  );
}
