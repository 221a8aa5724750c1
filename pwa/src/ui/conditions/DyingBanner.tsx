import "./conditions.css";
import type { JSX } from "preact";
import { type LoadedCharacter, loadCharacter } from "../../app/character";
import { usePlay, useStored } from "../../app/hooks";
import { ownCharacters, phone, playAs } from "../../app/phone";
import { go } from "../../app/route";
import { useWakeLock } from "../../app/wakeLock";
import { hasKilled } from "../../rules/conditions";
import { byUrgency, timeLeft } from "../../rules/urgency";
import { samePlace } from "../../store/ledger";
import type { Transaction } from "../../store/transaction";
import { conditionName } from "../../words/conditionName";
import { conditionWords } from "../../words/conditions/words";
import { stopwatch } from "../../words/time";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

function Banner({
  loaded,
  shown,
}: {
  loaded: LoadedCharacter;
  shown?: string;
}): JSX.Element | null {
  const play = usePlay(loaded);
  const [first] = byUrgency(play?.sheet.conditions ?? []);
  const dying = play && first?.lethal ? timeLeft(first, play.now) : null;
  useWakeLock(!!dying && dying > 0 && !play?.sheet.paused);
  if (!play || !first || dying === null) return null;
  // By `order`, since a restored roll keeps the address of the original.
  const orderOf = (id?: string) => play.ledger.changes.find((c) => c.id === id)?.order;
  if (shown && orderOf(shown) === orderOf(first.id)) return null;
  const text = (
    <>
      <Icon name={first.danger ?? "heart"} />
      {play.sheet.name} · {conditionName(first)} ·{" "}
      {hasKilled(first, play.now) ? words.status.dead_unconfirmed : stopwatch(dying)}
      {first.deadline === null && ` · ${conditionWords.gameStop}`}
    </>
  );
  return samePlace(play, phone.playing) ? (
    <a class="button harm dying" href="#/sheet">
      {text}
    </a>
  ) : (
    <button type="button" class="harm dying" onClick={() => playAs(play).then(() => go("/sheet"))}>
      {text}
    </button>
  );
}

async function othersInDanger(tx: Transaction): Promise<LoadedCharacter[]> {
  const others = (await ownCharacters(tx)).filter((place) => !samePlace(place, phone.playing));
  const loaded = await Promise.all(others.map((place) => loadCharacter(tx, place)));
  return loaded.filter(({ sheet }) => sheet?.conditions.some((c) => c.lethal));
}

/** Keeps each of this phone's characters' earliest death in sight, unless the screen shows it. */
export function DyingBanner({ onSheet, path }: { onSheet: boolean; path: string[] }): JSX.Element {
  const { playing } = phone;
  const others = useStored(othersInDanger, playing?.character, phone.othersRevision);
  return (
    <>
      {playing && !onSheet && (
        <Banner loaded={playing} shown={path[0] === "result" ? path[1] : undefined} />
      )}
      {others?.map((loaded) => (
        <Banner key={loaded.join + loaded.character} loaded={loaded} />
      ))}
    </>
  );
}
