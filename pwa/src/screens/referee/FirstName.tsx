import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStored } from "../../app/hooks";
import { phone, save } from "../../app/phone";
import { now } from "../../app/time";
import { byReferee, type Change } from "../../rules/changes";
import { type Referee, refereesOf } from "../../rules/referees";
import type { Join } from "../../store/join";
import { gameOf } from "../../store/ledger";
import { cleanText, LONGEST } from "../../ui/builder/fields";
import { Form } from "../../ui/widgets/Form";
import { dotted } from "../../words/lists";
import { clockTime } from "../../words/time";
import { words } from "../../words/words";
import { refereeWords } from "./words";

/** The `device` of what the server writes from a spreadsheet. */
export const IMPORT_DEVICES = ["roster-import", "grimoire-import"];

const useReferees = (join: string): Map<string, Referee> | undefined =>
  useStored(async (tx) => refereesOf((await tx.ledger(gameOf({ join }))).changes));

/** Who or what made a change, when and why: "Camille · 14 h 30 · Dé cassé". */
export type Signature = (change: Change) => string;

export function useSignature(join: string): Signature {
  const referees = useReferees(join);
  const author = (change: Change) => {
    if (!byReferee(change)) return words.types.player;
    if (IMPORT_DEVICES.includes(change.device)) return refereeWords.byImport;
    return referees?.get(change.device)?.name ?? words.tabs.referee;
  };
  return (change) => dotted(author(change), clockTime(change.at, now()), change.data.reason);
}

const sign = (join: Join, name: string) =>
  save(async (tx) => {
    // A phone has no settled name in the log until it has stored its preferences.
    await tx.prefer({});
    const field = `device.${(await tx.preferences()).device}`;
    const value = { name, access: join.device ?? undefined };
    return tx.record(gameOf({ join: join.id }), { kind: "put", data: { field, value } });
  });

/** Asks for the name that signs this phone's work. Once given, it shows only where `always`. */
export function FirstName({ join, always }: { join: Join; always?: boolean }): JSX.Element | null {
  const referees = useReferees(join.id);
  const own = referees?.get(phone.preferences.device);
  const [typed, setTyped] = useState<string>();
  // The server gives a phone a new id each time that it joins.
  const moved = own && join.device && own.access !== join.device;
  useEffect(() => {
    if (moved) sign(join, own.name);
  }, [moved]);
  if (!referees || (own && !always)) return null;
  const name = cleanText(typed ?? "");

  return (
    <details key={own?.name} class="first-name">
      <summary>{own ? refereeWords.signedAs(own.name) : refereeWords.askName}</summary>
      <Form class="row" onSubmit={() => sign(join, name)}>
        <label class="grow">
          <small>{refereeWords.firstName}</small>
          <input
            value={typed ?? own?.name}
            maxLength={LONGEST.name}
            autocomplete="given-name"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary" disabled={!name || name === own?.name}>
          {refereeWords.sign}
        </button>
      </Form>
    </details>
  );
}
