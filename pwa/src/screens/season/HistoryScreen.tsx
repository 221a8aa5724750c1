import type { JSX } from "preact";
import { playOf } from "../../app/character";
import { phone } from "../../app/phone";
import { History } from "../../ui/season/History";
import { Title } from "../../ui/widgets/Title";
import { abilityWords } from "../../words/abilities/words";

/** `#/history`. */
export function HistoryScreen(): JSX.Element {
  const play = playOf(phone.playing);
  return (
    <>
      <Title text={abilityWords.history} back="/sheet" />
      {play && <History play={play} />}
    </>
  );
}
