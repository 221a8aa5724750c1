import type { JSX } from "preact";
import type { Play } from "../../../app/character";
import { phone, playAs, prefer } from "../../../app/phone";
import { go } from "../../../app/route";
import { samePlace } from "../../../store/ledger";
import { words } from "../../../words/words";
import type { Rule } from "../RulingForm";
import { characterAddress } from "../roster/members";
import { refereeWords } from "../words";
import { hasGrimoire } from "./Grant";

export const link = (address: string, label: string): JSX.Element => (
  <a class="button" href={`#${address}`}>
    {label}
  </a>
);

export const printLink = (play: Play): JSX.Element =>
  link(`/referee/paper/cards/${play.character}`, refereeWords.printCard);

export const giveLink = (play: Play): JSX.Element =>
  link(`/handover/gift/${play.character}`, refereeWords.give);

/** What changes a character for good. `SelectionActions` is the same for several. */
export function CharacterActions({ play }: { play: Play }): JSX.Element {
  const address = characterAddress(play);
  return (
    <div class="grid">
      {link(`${address}/advance`, refereeWords.advance)}
      {link(`${address}/edit`, words.edit)}
      {hasGrimoire(play.game) && link(`${address}/grant`, refereeWords.grant)}
      {play.sheet.type === "npc" &&
        link(`/referee/paper/monster/${play.character}`, refereeWords.monster)}
    </div>
  );
}

/** What is done to the sheet rather than to the character, and seldom. */
export function SheetActions({ play, rule }: { play: Play; rule: Rule }): JSX.Element {
  const address = characterAddress(play);
  const archived = !play.sheet.archived;
  const playing = samePlace(play, phone.playing);
  const switchPlay = () =>
    playing ? prefer({ playing: undefined }) : playAs(play).then(() => go("/sheet"));
  return (
    <div class="row seldom">
      {link(`${address}/code`, refereeWords.code)}
      {printLink(play)}
      {link(`${address}/copy`, refereeWords.copy)}
      <button type="button" onClick={switchPlay}>
        {playing ? refereeWords.stopPlaying : refereeWords.play}
      </button>
      <button type="button" onClick={() => rule(play, { kind: "archive", data: { archived } })}>
        {archived ? refereeWords.archive : refereeWords.unarchive}
      </button>
      <a class="button quiet" href={`#/referee/erase/${play.character}`}>
        {refereeWords.erase}
      </a>
    </div>
  );
}
