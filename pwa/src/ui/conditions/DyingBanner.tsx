import "./conditions.css";
import type { JSX } from "preact";
import type { LoadedCharacter } from "../../app/character";
import { BARE_DEATH_MS } from "../../app/dying";
import { useNow, usePlay } from "../../app/hooks";
import { phone, playAs } from "../../app/phone";
import { go } from "../../app/route";
import { useWakeLock } from "../../app/wakeLock";
import { hasKilled } from "../../rules/conditions";
import { byUrgency, timeLeft } from "../../rules/urgency";
import { BARE, samePlace } from "../../store/ledger";
import { conditionName } from "../../words/conditionName";
import { conditionWords } from "../../words/conditions/words";
import { stopwatch } from "../../words/stopwatch";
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
  const bare = samePlace(loaded, BARE);
  const now = useNow(play?.sheet.conditions.some((c) => c.lethal) ? 250 : 0);
  const lethal = byUrgency(play?.sheet.conditions ?? []).filter((c) => c.lethal);
  const within = (ms: number) => lethal.find((c) => (timeLeft(c, now) ?? -Infinity) > -ms);
  const first = bare ? (within(0) ?? within(BARE_DEATH_MS)) : lethal[0];
  const dying = first ? timeLeft(first, now) : null;
  useWakeLock(!!dying && dying > 0 && first?.deadline !== null);
  if (!play || !first || dying === null) return null;
  // By `order`, since a restored roll keeps the address of the original.
  const orderOf = (id?: string) => play.ledger.changes.findLast((c) => c.id === id)?.order;
  if (shown && orderOf(shown) === orderOf(first.id)) return null;
  const text = (
    <>
      <Icon name={first.danger ?? "heart"} />
      <span>
        {bare ? words.roll.bare : play.sheet.name} · {conditionName(first)} ·{" "}
        {hasKilled(first, now) ? (
          words.status.dead_unconfirmed
        ) : (
          <span data-deadline={first.deadline}>{stopwatch(dying)}</span>
        )}
        {first.deadline === null && ` · ${conditionWords.gameStop}`}
      </span>
    </>
  );
  return bare || samePlace(play, phone.playing) ? (
    <a class="button harm dying" href={bare ? `#/roll/result/${first.id}/bare` : "#/sheet"}>
      {text}
    </a>
  ) : (
    <button type="button" class="harm dying" onClick={() => playAs(play).then(() => go("/sheet"))}>
      {text}
    </button>
  );
}

/**
 * Keeps in sight the earliest death of each of this phone's characters, and of its rolls with no
 * character, unless the screen shows it. `path` is the whole address, and empty on the sheet.
 */
export function DyingBanner({ path }: { path: string[] }): JSX.Element {
  const { playing, dying } = phone;
  const [screen, step, id] = path;
  // A referee's board has the rolls made for NPCs with no sheet.
  const listed = dying.filter((loaded) => screen !== "referee" || !samePlace(loaded, BARE));
  return (
    <>
      {[...(playing && screen ? [playing] : []), ...listed].map((loaded) => (
        <Banner
          key={loaded.join + loaded.character}
          loaded={loaded}
          shown={step === "result" ? id : undefined}
        />
      ))}
    </>
  );
}
