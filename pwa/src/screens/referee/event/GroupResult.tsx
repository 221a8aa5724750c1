import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { LoadedCharacter } from "../../../app/character";
import { useOnce, useStored } from "../../../app/hooks";
import { announce, save } from "../../../app/phone";
import { Actions } from "../../../app/undo";
import type { Draft } from "../../../rules/changes";
import { effectOf } from "../../../rules/conditions";
import { BARE, type Place, samePlace } from "../../../store/ledger";
import { durationDraft } from "../../../ui/conditions/AskDuration";
import { DurationPicker } from "../../../ui/conditions/DurationPicker";
import { Die } from "../../../ui/widgets/Die";
import { Icon } from "../../../ui/widgets/Icon";
import { Title } from "../../../ui/widgets/Title";
import { conditionName } from "../../../words/conditionName";
import { conditionWords } from "../../../words/conditions/words";
import { rollWords } from "../../../words/roll/words";
import { words } from "../../../words/words";
import { briefRemedies } from "../remedies";
import { characterAddress } from "../roster/members";
import { Deadline } from "./AfflictionList";
import { loadVictims } from "./victims";
import { eventWords } from "./words";

/** What the roll or the save `id` has done to that victim, or null if this phone lacks it. */
function fateOf(loaded: LoadedCharacter, rolled: string) {
  const { sheet } = loaded;
  const actions = new Actions(loaded.ledger.changes, true);
  const change = actions.find(rolled);
  if (!sheet || !change) return null;
  const { id } = change;
  const bare = samePlace(loaded, BARE);
  const condition = [...sheet.conditions, ...sheet.past].find((each) => each.id === id);
  const roll = change.kind === "roll" ? change.data : undefined;
  const cancelled = !actions.isLive(change);
  const outcome = condition?.outcome ?? roll?.outcome;
  return {
    ...{ id, loaded, roll, condition, cancelled },
    undos: actions.undoDrafts(change),
    open: condition?.ended ? undefined : condition,
    name: bare ? eventWords.npc : sheet.name,
    verdict: cancelled
      ? rollWords.cancelled
      : outcome
        ? conditionWords.outcomes[outcome]
        : words.save,
    address: bare ? `/roll/result/${id}/bare` : characterAddress(loaded),
  };
}

type Fate = NonNullable<ReturnType<typeof fateOf>>;

function Victim({ fate }: { fate: Fate }): JSX.Element {
  const { name, verdict, roll, condition, open, cancelled, address } = fate;
  const effect = condition && effectOf(condition);
  const tone = open ? (open.lethal ? "harm" : "") : cancelled ? "" : "good";
  const after = effect?.holds
    ? condition?.ended && rollWords.endings[condition.ended]
    : !cancelled && rollWords.noEffect;
  return (
    <a class={`card row ${tone}`} href={`#${address}`}>
      <span class="grow">
        <b>{name}</b> {verdict}{" "}
        {roll && (
          <small class="row">
            <Die face={roll.dice[0]} /> <Die face={roll.dice[1]} /> {rollWords.score} {roll.score}
          </small>
        )}
      </span>{" "}
      {open ? <Deadline condition={open} /> : <span class="deadline">{after}</span>}{" "}
      {open && effect && <small class="footnote">{briefRemedies(effect.remedies)}</small>}
      {effect?.insight && (
        <small class="footnote">
          {eventWords.insight} {condition?.nature}
        </small>
      )}
    </a>
  );
}

const recordAll = (all: [Place, ...Draft[]][]) =>
  save(async (tx) => {
    for (const [place, ...drafts] of all) await tx.record(place, ...drafts);
  });

/** Each of `rolls` is "<victim>.<change>". It reads stored rolls, so a reload rolls nothing. */
export function GroupResult({
  join,
  rolls,
}: {
  join: string;
  rolls: string[];
}): JSX.Element | null {
  const once = useOnce();
  const part = (index: number) => rolls.map((each) => each.split(".")[index] ?? "");
  const characters = useStored((tx) => loadVictims(tx, join, part(0)), rolls.join());
  const fates = useMemo(() => {
    const ids = part(1);
    return characters?.flatMap((loaded, index) => fateOf(loaded, ids[index] ?? "") ?? []) ?? [];
  }, [characters]);
  const said = fates
    .map(({ name, verdict, open }) =>
      words.labelled(name, open?.lethal ? words.status.dying : verdict),
    )
    .join(". ");
  useEffect(() => announce(said), [said]);
  if (!characters) return null;
  const first = fates.find(({ condition }) => condition)?.condition;
  const untimed = fates.flatMap(({ loaded, open }) =>
    open && !open.length ? [{ loaded, open }] : [],
  );
  const standing = fates.filter(({ cancelled }) => !cancelled);
  const undo = () => recordAll(standing.map(({ loaded, undos }) => [loaded, ...undos]));
  return (
    <>
      <Title text={first ? conditionName(first) : eventWords.groupRoll} back="/referee/group" />
      {untimed.length > 0 && (
        <section class="card stack">
          <h2>{conditionWords.askDuration}</h2>
          <DurationPicker
            onPick={(length) =>
              once(() =>
                recordAll(untimed.map(({ loaded, open }) => [loaded, durationDraft(open, length)])),
              )
            }
          />
        </section>
      )}
      <ul class="tiles" aria-label={eventWords.groupRoll}>
        {fates.map((fate) => (
          <li key={fate.id}>
            <Victim fate={fate} />
          </li>
        ))}
      </ul>
      <p class="note">{fates.length ? eventWords.tellPlayers : rollWords.gone}</p>
      <div class="grid play">
        <a class="button" href="#/referee/group">
          {rollWords.again}
        </a>
        <button type="button" disabled={!standing.length} onClick={() => once(undo)}>
          <Icon name="undo" />
          {words.undo}
        </button>
      </div>
    </>
  );
}
