import type { JSX } from "preact";
import { entriesOf, hasEffect, isForAnother } from "../../app/abilities";
import { BARE, loadCharacter, type Play } from "../../app/character";
import { usePlay, useStored } from "../../app/hooks";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { go, goInstead } from "../../app/route";
import { DANGERS } from "../../rules/tables";
import { EntryList } from "../../ui/abilities/EntryList";
import { onDemand } from "../../ui/frame/onDemand";
import { recentEntries } from "../../ui/roll/EffectChoice";
import { DangerButtons } from "../../ui/sheet/DangerButtons";
import { Choice } from "../../ui/widgets/Choice";
import { Title } from "../../ui/widgets/Title";
import { conditionName } from "../../words/conditionName";
import { conditionWords } from "../../words/conditions/words";
import { rollWords } from "../../words/roll/words";
import { clockTime } from "../../words/time";
import { words } from "../../words/words";
import { PrepareRoll } from "./PrepareRoll";
import { RollResult } from "./RollResult";
import { Struck } from "./Struck";

const Scanned = onDemand(async () => (await import("./Scanned" /* pack: player */)).Scanned);

const RECENT = 5;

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

/**
 * `#/roll`, `#/roll/poison` and `#/roll/result/<id>`, each with `/bare` for no character.
 * `#/roll/entry/<id>` and `#/roll/offer/<payload>` are one entry, picked or scanned.
 */
export function RollScreen({ path }: ScreenProps): JSX.Element | null {
  const own = usePlay(phone.playing);
  const bare = !own || path.at(-1) === "bare";
  const bareCharacter = useStored(bare ? (tx) => loadCharacter(tx, BARE) : null, `${bare}`);
  const barePlay = usePlay(bareCharacter);
  const [step, id = ""] = path;
  if (step === "result") {
    const stored = bareCharacter?.ledger.changes.some((change) => change.id === id);
    if (path[2] === "bare" && !stored)
      return bareCharacter ? <RollResult play={null} id={id} /> : null;
    return <RollResult key={id} play={bare ? barePlay : own} id={id} />;
  }
  const play = bare ? null : own;
  if (step === "offer") return <Scanned key={id} play={play} text={id} />;
  const { entries, counters } = phone.game.grimoire;
  const entry =
    step === "entry" && [...entries, ...(own ? entriesOf(own) : [])].find((e) => e.id === id);
  if (entry)
    return (
      <Struck key={id} play={play} offer={{ entry, counters: own?.sheet.counters ?? counters }} />
    );
  const striking = entries.filter((e) => e.danger || (play && isForAnother(e) && hasEffect(e)));
  const suffix = own && bare ? "/bare" : "";
  const danger = DANGERS.find((each) => each === step);
  const dead = !bare && own.sheet.status === "dead";
  if (danger && !dead) return <PrepareRoll key={danger} play={play} danger={danger} />;
  return (
    <>
      <Title text={rollWords.title} />
      {own && (
        <Choice
          label={rollWords.rollFor}
          options={[false, true]}
          value={bare}
          onChange={(next) => goInstead(next ? "/roll/bare" : "/roll")}
          text={(each) => (each ? rollWords.bare : own.sheet.name)}
        />
      )}
      <p>{dead ? rollWords.dead : rollWords.pickDanger}</p>
      <div class="pick-danger" hidden={dead}>
        <DangerButtons
          scores={play?.sheet.scores}
          onPick={(each) => go(`/roll/${each}${suffix}`)}
        />
      </div>
      {!dead && striking.length > 0 && (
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
      {bare && barePlay && <RecentRolls play={barePlay} />}
    </>
  );
}
