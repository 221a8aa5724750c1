import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { armourIn, available } from "../../app/amounts";
import { meetsArmour, piercing } from "../../app/armour";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { act, announce } from "../../app/phone";
import { Actions } from "../../app/undo";
import { actionOf, type Change } from "../../rules/changes";
import { useTapOutside } from "../../ui/conditions/Slot";
import { Icon } from "../../ui/widgets/Icon";
import { abilityWords } from "../../words/abilities/words";
import { signed } from "../../words/numbers";

interface Loss {
  wound: Change<"adjust">;
  /** By counter. */
  took: Record<string, number>;
}

/** Each character's armour as its sheet last showed it. An offer's wound comes while that is away. */
const lastShown = new Map<string, Record<string, number>>();

/** The loss that the latest action gave the armour, if it gave one. */
function latestLoss(play: Play): Loss | undefined {
  const before = lastShown.get(play.character) ?? {};
  const left = armourIn(play).map(
    ({ id }) => [id, available(play, { of: "counter", counter: id })] as const,
  );
  lastShown.set(play.character, Object.fromEntries(left));
  const took = left.flatMap(([id, now]) =>
    (before[id] ?? 0) > now ? [[id, (before[id] ?? 0) - now]] : [],
  );
  const last = took.length > 0 && play.ledger.changes.at(-1);
  const wound =
    last && play.ledger.changes.filter((c) => actionOf(c) === actionOf(last)).find(meetsArmour);
  return wound ? { wound, took: Object.fromEntries(took) } : undefined;
}

/** Says what took the last wound. One tap moves it to HP, and then offers the wound before. */
export function ArmourLoss({ play }: { play: Play }): JSX.Element | null {
  const once = useOnce();
  const [losses] = useState<Loss[]>([]);
  const [moved, setMoved] = useState(false);
  useTapOutside(moved && (() => setMoved(false)));
  const loss = useMemo(() => {
    losses.push(...[latestLoss(play) ?? []].flat());
    const actions = losses[0] && new Actions(play.ledger.changes, false);
    return losses.findLast(({ wound }) => actions?.isLive(wound));
  }, [play.sheet, losses.length]);
  const move = async (shown: Loss) => {
    if (!(await act(play, (stored) => piercing(stored, shown.wound, shown.took)))) return;
    losses.splice(losses.indexOf(shown), 1);
    setMoved(true);
    announce(abilityWords.pierced);
  };
  const taken = play.sheet.counters.flatMap(({ id, name }) =>
    loss?.took[id] ? `${name}\xa0${signed(-loss.took[id])}` : [],
  );
  return loss || moved ? (
    <div class="card row effect absorbed play">
      <Icon name="sheet" />
      <b class="grow" role="status">
        {loss ? taken.join(", ") : abilityWords.pierced}
      </b>
      {loss && (
        <button type="button" onClick={() => once(() => move(loss))}>
          {abilityWords.pierce}
        </button>
      )}
    </div>
  ) : null;
}
