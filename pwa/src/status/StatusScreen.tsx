import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { applyUpdate, askToPersist, checkOffline, offline } from "../phone/offline";
import { phone } from "../phone/phone";
import { tables } from "../rules/tables";
import { onDemand } from "../shell/onDemand";
import { Title } from "../widgets/Title";
import { words } from "../words/words";
import { InstallHelp } from "./InstallHelp";
import { statusWords } from "./words";

const SyncStatus = onDemand(async () => (await import("../join/SyncStatus")).SyncStatus);

function Storage(): JSX.Element {
  const [persistent, setPersistent] = useState(false);
  useEffect(() => {
    navigator.storage?.persisted?.().then(setPersistent);
  }, []);
  return (
    <section class="card stack">
      <h2>{statusWords.storage}</h2>
      <p>{persistent ? statusWords.persistent : statusWords.evictable}</p>
      <div class="grid">
        {!persistent && isSecureContext && (
          <button type="button" onClick={() => askToPersist().then(setPersistent)}>
            {statusWords.persist}
          </button>
        )}
        <a class="button" href="#/settings">
          {statusWords.backup}
        </a>
      </div>
    </section>
  );
}

export function StatusScreen(): JSX.Element {
  const { readiness, update } = offline;
  useEffect(() => {
    checkOffline();
  }, []);
  return (
    <>
      <Title text={statusWords.title} back="/sheet" />
      {update && (
        <section class="card stack">
          <h2>{words.updateReady}</h2>
          <p>{statusWords.updateHelp}</p>
          <button type="button" class="primary" onClick={applyUpdate}>
            {statusWords.update}
          </button>
        </section>
      )}
      {phone.joins.length > 0 && <SyncStatus />}
      <section class={readiness === "ready" ? "card stack good" : "card stack"}>
        <h2>{words.readiness[readiness]}</h2>
        <p>{statusWords.readiness[readiness]}</p>
        {readiness === "failed" && (
          <button type="button" onClick={checkOffline}>
            {statusWords.retry}
          </button>
        )}
      </section>
      {readiness !== "insecure" && (
        <section class="card stack">
          <h2>{statusWords.install}</h2>
          <InstallHelp />
        </section>
      )}
      <Storage />
      <p class="note">{statusWords.noAlarm}</p>
      <small>{statusWords.version(APP_VERSION, tables.version)}</small>
    </>
  );
}
