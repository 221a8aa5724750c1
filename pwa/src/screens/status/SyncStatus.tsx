import "../../ui/sync/sync.css";
import type { JSX } from "preact";
import { loadCharacter, loadGame } from "../../app/character";
import { useNow, useStored } from "../../app/hooks";
import { phone, save } from "../../app/phone";
import { activity, syncNow } from "../../app/scheduler";
import { groupedCode } from "../../exchange/codes";
import { settleRejection } from "../../exchange/sync/outbox";
import { setPending } from "../../exchange/sync/pending";
import { pendingCodes } from "../../store/database";
import type { Join } from "../../store/join";
import { isUnknownGame, lostBy } from "../../store/join";
import type { Outbox } from "../../store/summary";
import { Download } from "../../ui/sync/Download";
import { Leave } from "../../ui/sync/Leave";
import { dotted } from "../../words/lists";
import { describe } from "../../words/log/describe";
import { joinWords, problemText } from "../../words/sync/words";
import { ago } from "../../words/time";
import { words } from "../../words/words";

/** A change of the server or its proxy, or other characters' approval, can lift these. */
const WORTH_RETRYING = ["too_large", "game_full", "too_many_characters", "unknown_kind"];

function Rejections({ place }: { place: Outbox }): JSX.Element {
  const { ledger, sheet } = useStored((tx) => loadCharacter(tx, place)) ?? {};
  const reasons: Record<string, string> = { ...joinWords.problems, ...joinWords.reasons };
  const button = (id: string, retry: boolean) => (
    <button type="button" onClick={() => save((tx) => settleRejection(tx, place, id, retry))}>
      {retry ? joinWords.retry : joinWords.forget}
    </button>
  );
  return (
    <>
      {ledger?.rejected.map(({ change, code }) => (
        <li key={change.id} class="row">
          <p class="rejected">
            <b>{dotted(sheet?.name, describe(change, ledger.changes))}</b>
            <br />
            {reasons[code] ?? joinWords.refused}
          </p>
          {WORTH_RETRYING.includes(code) && button(change.id, true)}
          {button(change.id, false)}
        </li>
      ))}
    </>
  );
}

function JoinStatus({ join }: { join: Join }): JSX.Element {
  const now = useNow(30_000);
  const { id, character, lastSync, refused } = join;
  const names = useStored(async (tx) => [
    (await loadGame(tx, id)).name || joinWords.game,
    character ? (await loadCharacter(tx, { join: id, character })).sheet?.name : words.tabs.referee,
  ]);
  const name = names && dotted(names);
  const waiting = phone.waiting.filter((summary) => summary.join === id);
  const unsent = waiting.reduce((sum, each) => sum + each.unsent + each.sealed, 0);
  const rejected = waiting.filter((summary) => summary.rejected);
  const lost = lostBy(join);
  const shutOut = refused && refused !== "provisional";
  // The phone stays in the game for as long as it has another join there.
  const alone = !phone.joins.some((other) => other.game === join.game && other.id !== id);
  const handBack = character
    ? joinWords.handBack(names?.[1] ?? words.tabs.sheet)
    : joinWords.stopRefereeing;
  const problem = refused ?? activity.failures.get(id) ?? join.postponed;
  return (
    <section class="stack joined" aria-label={name}>
      <div>
        {name && <h3>{name}</h3>}
        <p>
          {unsent ? `${words.unsent(unsent)} · ` : !refused && !lost && `${joinWords.allSent} · `}
          {lastSync ? words.synced(ago(lastSync, now)) : words.neverSynced}
        </p>
      </div>
      <Download join={join} />
      {problem && <p class={shutOut ? "card harm" : "note"}>{problemText(problem)}</p>}
      {lost > 0 && <p class="card harm">{joinWords.lost(lost)}</p>}
      {isUnknownGame(join) && (
        <a class="button primary" href="#/restore">
          {joinWords.putBack}
        </a>
      )}
      {shutOut && (
        <a class="button" href="#/join">
          {words.joinGame}
        </a>
      )}
      {rejected.length > 0 && (
        <div class="card harm">
          <h4>{joinWords.refusedChanges}</h4>
          <ul class="list">
            {rejected.map((place) => (
              <Rejections key={place.character} place={place} />
            ))}
          </ul>
        </div>
      )}
      <div>
        {character && !refused && (
          <details>
            <summary>{joinWords.myCode}</summary>
            {join.codeReplaced ? (
              <p>{joinWords.problems.replaced_code}</p>
            ) : (
              <p class="join-code">{groupedCode(join.code)}</p>
            )}
          </details>
        )}
        <Leave join={join} label={alone ? joinWords.leave : handBack} />
      </div>
    </section>
  );
}

function PendingCode({ code, problem }: { code: string; problem?: string }): JSX.Element {
  return (
    <section class="stack joined">
      <p class="join-code">{groupedCode(code)}</p>
      <p class="note">{problem ? problemText(problem) : joinWords.kept}</p>
      <div class="grid">
        <a class="button" href={problem ? `#/join/${code}/chosen` : "#/scan"}>
          {problem ? joinWords.join : words.scan}
        </a>
        <button type="button" onClick={() => save((tx) => setPending(tx, code))}>
          {joinWords.forget}
        </button>
      </div>
    </section>
  );
}

/** The part of the status screen that is about games. */
export function SyncStatus(): JSX.Element {
  return (
    <section class="card stack">
      <h2>{joinWords.title}</h2>
      <button type="button" class="primary" onClick={syncNow}>
        {activity.running ? joinWords.syncing : joinWords.sync}
      </button>
      {pendingCodes(phone.preferences).map((each) => (
        <PendingCode key={each.code} {...each} />
      ))}
      {phone.joins.map((join) => (
        <JoinStatus key={join.id} join={join} />
      ))}
    </section>
  );
}
