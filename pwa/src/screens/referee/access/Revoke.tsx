import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useOnce, useStored } from "../../../app/hooks";
import { save } from "../../../app/phone";
import type { KnownDevice } from "../../../exchange/phones";
import { nameIn } from "../../../store/folding";
import { cardsSent, cardsUsed, revoke } from "./phoneRows";
import { deviceWords } from "./words";

interface Props {
  join: string;
  devices: KnownDevice[];
  /** Whether the server has just listed them. */
  fresh: boolean | undefined;
}

function Consequences({ join, devices, fresh }: Props): JSX.Element | null {
  const once = useOnce();
  const referee = devices.some(({ character }) => !character);
  const cards = useStored((tx) =>
    Promise.all([cardsUsed(tx, join, devices), referee ? cardsSent(tx, join) : []]),
  );
  if (!cards) return null;
  const [used, sent] = cards;
  const button = (label: string, everyCode: boolean) => (
    <button
      type="button"
      onClick={() => once(() => save((tx) => revoke(tx, join, devices, everyCode)))}
    >
      {label}
    </button>
  );
  return (
    <div class="card harm stack">
      <p>{deviceWords.revokeWarning}</p>
      <b>
        {used.length ? deviceWords.reprint(used.map(nameIn).join(", ")) : deviceWords.noReprint}
      </b>
      {fresh === false && <p>{deviceWords.revokeUnseen}</p>}
      {button(deviceWords.revokeForGood, false)}
      {referee && <p>{deviceWords.revokeReferee(sent.length)}</p>}
      {referee && button(deviceWords.revokeWithCards, true)}
    </div>
  );
}

/** It reads the ledgers only once it is opened. */
export function Revoke(props: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{deviceWords.revoke}</summary>
      {open && <Consequences {...props} />}
    </details>
  );
}
