import "./foot.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { announce, phone } from "../../app/phone";
import { rewrite } from "../../app/rewrite";
import { Actions, actionsFrom } from "../../app/undo";
import { type Change, references } from "../../rules/changes";
import { abilityWords } from "../../words/abilities/words";
import { conditionWords } from "../../words/conditions/words";
import { grimoireWords } from "../../words/grimoire/words";
import { signed } from "../../words/numbers";
import { words } from "../../words/words";
import { Icon } from "../widgets/Icon";

/** Undefined for what is not play: that is undone in the log. */
function caption({ kind, data }: Change): string | undefined {
  if (kind === "adjust") return `${words.pools[data.pool]} ${signed(data.by)}`;
  if (kind === "count" || kind === "item") return `${data.name ?? ""} ${signed(data.by)}`;
  if (kind === "refill") return data.name ?? (data.moment && grimoireWords.moments[data.moment]);
  if (kind === "end") return abilityWords.end;
  if (kind === "roll")
    return `${words.tabs.roll} · ${data.effect?.name ?? words.fields[data.danger]}`;
  if (kind === "remedy") return conditionWords.means[data.means];
  if (kind === "death")
    return data.dead ? conditionWords.confirmDeath : conditionWords.reverseDeath;
  if (kind === "use") return data.name;
  if (kind === "reset") return words.newLife;
  if (kind === "apply") return data.entry.name;
  return kind === "duration" ? words.duration : undefined;
}

/** The next steps back and forward among this phone's actions, on the sheet or on one roll. */
function steps(actions: Actions, roll: string | undefined): { undo?: Change; redo?: Change } {
  const isMine = ({ device }: Change) => device === phone.preferences.device;
  let redo: Change | undefined;
  for (const change of [...actions.ordered].reverse()) {
    const target = change.kind === "undo" ? actions.headOf(change.data.change) : change;
    if (!target || target.kind === "pause" || target.kind === "shift") continue;
    if (target !== actions.headOf(target.id) && target.kind !== "create") continue;
    if (roll && !actions.linesOf(roll).includes(target) && !references(target).includes(roll))
      continue;
    const offered = isMine(change) && caption(target);
    if (target !== change) {
      if (!redo && offered && actions.redoDrafts(target).length) redo = target;
    } else if (actions.isLive(change)) {
      return { redo, undo: offered && actions.undoDrafts(change).length ? change : undefined };
    }
  }
  return { redo };
}

interface Step {
  name: "undo" | "redo";
  /** What it would take back or restore, or nothing if there is nothing to do. */
  caption?: string;
  take(): Promise<void>;
}

/** The step back through what was played on this phone and, if there is one, the step forward. */
function useSteps(play: Play, roll?: string, done?: (text: string) => void): Step[] {
  const once = useOnce();
  const { ledger, referee } = play;
  const next = useMemo(() => {
    const actions = roll
      ? actionsFrom(ledger, roll, referee)
      : new Actions(ledger.changes, referee);
    return steps(actions, roll);
  }, [ledger, roll]);
  return (next.redo ? (["undo", "redo"] as const) : (["undo"] as const)).map((name) => {
    // The buttons are drawn after the rest, so the stored ledger decides which action is the last.
    const take = async () => {
      let change: Change | undefined;
      const drafts = (actions: Actions) => {
        change = steps(actions, roll)[name];
        return change ? actions[`${name}Drafts`](change) : [];
      };
      if ((await rewrite(play, drafts)) && change)
        done?.(words.labelled(conditionWords.stepped[name], caption(change) ?? ""));
    };
    return { name, caption: next[name] && caption(next[name]), take: () => once(take) };
  });
}

/** Undo and redo for one roll, in words. */
export function UndoLast({ play, roll }: { play: Play; roll: string }): JSX.Element {
  return (
    <div class="stack play">
      {useSteps(play, roll).map(({ name, caption, take }) => (
        <button key={name} type="button" disabled={!caption} onClick={take}>
          <Icon name={name} />
          <span>
            {words[name]} {caption && <small>({caption})</small>}
          </span>
        </button>
      ))}
    </div>
  );
}

/** The header's undo and redo. They are icons, so a passing note says what each tap did. */
export function UndoButtons({ play }: { play: Play }): JSX.Element {
  const [note, setNote] = useState<{ text: string; count: number }>();
  const say = (text: string) => {
    announce(text);
    setNote((last) => ({ text, count: (last?.count ?? 0) + 1 }));
  };
  return (
    <>
      {useSteps(play, undefined, say).map(({ name, caption, take }) => (
        <button
          key={name}
          type="button"
          class="quiet"
          aria-label={caption ? `${words[name]} (${caption})` : words[name]}
          disabled={!caption}
          onClick={take}
        >
          <Icon name={name} />
        </button>
      ))}
      {note && (
        <p key={note.count} class="card call passing" onAnimationEnd={() => setNote(undefined)}>
          {note.text}
        </p>
      )}
    </>
  );
}
