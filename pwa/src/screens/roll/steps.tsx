import type { JSX } from "preact";
import { hasEffect, isForAnother } from "../../app/abilities";
import { entriesOf } from "../../app/amounts";
import { loadCharacter, type Play } from "../../app/character";
import { usePlay, useStored } from "../../app/hooks";
import { itemOf } from "../../app/items";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { go } from "../../app/route";
import { DANGERS } from "../../rules/tables";
import { BARE } from "../../store/ledger";
import { EntryList } from "../../ui/abilities/EntryList";
import { onDemand } from "../../ui/frame/onDemand";
import { recentEntries } from "../../ui/roll/EffectChoice";
import { conditionName } from "../../words/conditionName";
import { conditionWords } from "../../words/conditions/words";
import { rollWords } from "../../words/roll/words";
import { clockTime } from "../../words/time";
import { words } from "../../words/words";
import { OfferedEntry } from "./OfferedEntry";
import { PrepareRoll } from "./PrepareRoll";
import { RollResult } from "./RollResult";

const Scanned = onDemand(async () => (await import("./Scanned")).Scanned);

const RECENT = 5;

const useBare = (wanted: boolean) =>
  useStored(wanted ? (tx) => loadCharacter(tx, BARE) : null, `${wanted}`);

/** Bare rolls have no sheet, so this is the way back to one, and to its countdown. */
function RecentRolls({ play }: { play: Play }): JSX.Element {
  const { conditions, past } = play.sheet;
  const recent = [...conditions, ...past].sort((a, b) => b.start - a.start).slice(0, RECENT);
  return (
    <section class="stack">
      <h2>{rollWords.recent}</h2>
      {recent.map((c) => (
        <a key={c.id} class="button" href={`#/roll/result/${c.id}/bare`}>
          {conditionName(c)} · {c.outcome && conditionWords.outcomes[c.outcome]}
          <small>{clockTime(c.start, play.now)}</small>
        </a>
      ))}
    </section>
  );
}

/** Below the four dangers: the game's own entries, and the latest bare rolls. */
export function OtherRolls({ play, suffix }: { play: Play | null; suffix: string }): JSX.Element {
  const bare = usePlay(useBare(!play));
  const striking = phone.game.grimoire.entries.filter(
    (e) => e.danger || (play && isForAnother(e) && hasEffect(e)),
  );
  return (
    <>
      {striking.length > 0 && (
        <>
          <a class="button play" href="#/scan">
            {words.scan}
          </a>
          <EntryList
            label={rollWords.effect}
            items={striking}
            first={recentEntries()}
            onPick={(each) => go(`/roll/entry/${each}${suffix}`)}
          />
        </>
      )}
      {bare && <RecentRolls play={bare} />}
    </>
  );
}

interface Props extends ScreenProps {
  /** The character on screen. */
  own: Play | null;
  /** The same, or null for a bare score. */
  play: Play | null;
  /** What to show at an address that leads nowhere. */
  otherwise: JSX.Element;
}

/**
 * `#/roll/poison` and `#/roll/result/<id>`, each with `/bare` for no character.
 * `#/roll/entry/<id>` and `#/roll/offer/<payload>` are one entry, picked or scanned. The first is
 * followed by `/<use>` for one's own cast.
 */
export function RollStep({ path, own, play, otherwise }: Props): JSX.Element | null {
  const bareCharacter = useBare(!play);
  const bare = usePlay(bareCharacter);
  const [step, id = ""] = path;
  if (step === "result") {
    const stored = bareCharacter?.ledger.changes.some((change) => change.id === id);
    if (path[2] === "bare" && !stored)
      return bareCharacter ? <RollResult play={null} id={id} /> : null;
    return <RollResult key={id} play={play ?? bare} id={id} />;
  }
  if (step === "offer") return <Scanned key={id} play={play} text={id} />;
  const { entries, counters } = phone.game.grimoire;
  const entry =
    step === "entry" &&
    ([...entries, ...(own ? entriesOf(own) : [])].find((e) => e.id === id) ??
      (own && itemOf(own, id)));
  const cast = play?.ledger.changes.find((change) => change.id === path[2])?.action;
  if (entry)
    return (
      <OfferedEntry
        key={id}
        play={play}
        offer={{
          entry,
          cast,
          by: cast ? "self" : "companion",
          counters: own?.sheet.counters ?? counters,
        }}
      />
    );
  const danger = DANGERS.find((each) => each === step);
  if (!danger || play?.sheet.status === "dead") return otherwise;
  return <PrepareRoll key={danger} play={play} danger={danger} />;
}
