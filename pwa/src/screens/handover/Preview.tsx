import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useOnce, useStored } from "../../app/hooks";
import { quantityOf } from "../../app/items";
import { askToPersist } from "../../app/offline";
import { save } from "../../app/phone";
import { goInstead } from "../../app/route";
import { now } from "../../app/time";
import {
  accept,
  type Delivery,
  type Intake,
  merged,
  stillMissing,
  weigh,
} from "../../exchange/handover/incoming";
import { revokedPhones } from "../../exchange/phones";
import type { Change } from "../../rules/changes";
import { ofKind } from "../../rules/changes";
import { foldGame } from "../../rules/game";
import { same } from "../../rules/history";
import { fold, type Sheet } from "../../rules/sheet";
import { keysOf, POOLS } from "../../rules/tables";
import { everyChange } from "../../store/ledger";
import { handoverWords } from "../../ui/handover/words";
import { Title } from "../../ui/widgets/Title";
import { Warning } from "../../ui/widgets/Warning";
import { bagWords } from "../../words/bag/words";
import { conditionName } from "../../words/conditionName";
import { fieldText } from "../../words/log/describe";
import { words } from "../../words/words";
import { ChangeList } from "./ChangeLine";
import { Claims } from "./Claims";

/** Values that are not worth a line on a sheet seen for the first time. */
const BLANK = /^(—|\+?0|0 \/ 0)$/;

function factsOf(sheet: Sheet, items: Map<string, string>): [label: string, value: string][] {
  const state = [words.status[sheet.status], ...sheet.conditions.map(conditionName)];
  return [
    [handoverWords.state, state.join(" · ")],
    ...POOLS.map((pool): [string, string] => {
      return [words.pools[pool], `${sheet.pools[pool].current} / ${sheet.pools[pool].max}`];
    }),
    ...[...items].map(([id, name]): [string, string] => {
      return [words.labelled(bagWords.bag, name), `${quantityOf(sheet, id)}`];
    }),
    ...keysOf(words.fields).map((field): [string, string] => {
      return [words.fields[field], fieldText(field, sheet[field])];
    }),
  ];
}

/** Whatever differs on the sheet, so that no change can do more than its line says. */
function Outcome({ before, after }: { before: Sheet | null; after: Sheet }): JSX.Element {
  const items = new Map(after.items.concat(before?.items ?? []).map(({ id, name }) => [id, name]));
  const old = new Map(before ? factsOf(before, items) : []);
  const facts = factsOf(after, items).filter(([label, value]) =>
    before ? old.get(label) !== value : !BLANK.test(value) && label !== words.fields.name,
  );
  return (
    <dl class="differences">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {before && `${old.get(label)} → `}
            <b>{value}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What an earlier seal already brought is taken again, but is no news. */
function newIn({ ledger, taken }: Intake): Change[] {
  const held = new Map(everyChange(ledger).map((change) => [change.id, change]));
  return taken.filter((change) => !same(held.get(change.id), change));
}

async function confirm(delivery: Delivery, adopted: string[], onPart?: () => void): Promise<void> {
  const { join, character, relay } = delivery;
  const stored = await save(async (tx) => {
    await accept(tx, delivery, adopted);
    await tx.prefer(relay ? { refereeing: join } : { playing: { join, character } });
    return true;
  });
  if (!stored) return;
  if (onPart) onPart();
  else goInstead(relay ? `/referee/character/${character}` : "/sheet");
  askToPersist();
}

interface Props {
  delivery: Delivery;
  onClose(): void;
  /** Changes were accepted for a sheet that this phone lacks. */
  onPart(): void;
}

/** What a delivery would do, and the tap that lets it. */
export function Preview({ delivery, onClose, onPart }: Props): JSX.Element | null {
  const { relay, code } = delivery;
  const [adopted, setAdopted] = useState<string[]>([]);
  const once = useOnce();
  const intakes = useStored((tx) => weigh(tx, delivery));
  const devices = useStored((tx) => tx.devices(delivery.join));
  if (!intakes || !devices) return null;

  const [{ ledger, taken, claims }, shared] = intakes;
  const fresh = intakes.flatMap(newIn);
  const offered = merged(ledger, [...taken, ...claims]);
  const among = offered.changes;
  const game = foldGame(merged(shared.ledger, shared.taken).changes);
  const counted = merged(ledger, [...taken, ...claims.filter(({ id }) => adopted.includes(id))]);
  const before = fold(ledger.changes, foldGame(shared.ledger.changes).settings, now());
  const after = fold(counted.changes, game.settings, now());
  const barred = intakes[0].barred + shared.barred;
  const missing = stillMissing(delivery, offered) - barred;
  const revoked = [...fresh, ...claims].some(revokedPhones(devices, shared.ledger.changes));
  const idle = !fresh.length && !claims.length;
  const [create] = ofKind(claims, "create");
  const sheetless = !after && !create;

  return (
    <>
      <Title text={handoverWords.received[relay ? "relay" : code ? "gift" : "ruling"]} />
      <section class="card stack">
        <div>
          <h2>{(before ?? after ?? create?.data)?.name ?? handoverWords.noSheet}</h2>
          <small>{game.name}</small>
        </div>
        {idle && <p>{handoverWords.nothingNew}</p>}
        {after && <Outcome before={before} after={after} />}
        {fresh.length > 0 && <ChangeList changes={fresh} among={among} />}
      </section>
      {revoked && <Warning text={handoverWords.revoked} />}
      {(sheetless || missing > 0) && (
        <Warning text={sheetless ? handoverWords.lacksSheet : handoverWords.missing(missing)} />
      )}
      {claims.length > 0 && (
        <Claims {...{ claims, among, adopted }} create={!!create} onAdopt={setAdopted} />
      )}
      {barred > 0 && <p class="note">{handoverWords.barred(barred)}</p>}
      {!idle && <small>{relay ? handoverWords.willRelay : handoverWords.willConfirm}</small>}
      <div class="grid play">
        <button type="button" onClick={onClose}>
          {words.close}
        </button>
        <button
          type="button"
          class="primary"
          disabled={!after && !sheetless}
          onClick={() => once(() => confirm(delivery, adopted, sheetless ? onPart : undefined))}
        >
          {handoverWords[sheetless ? "acceptAndScan" : idle ? "openSheet" : "accept"]}
        </button>
      </div>
    </>
  );
}
