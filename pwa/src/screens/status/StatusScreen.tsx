import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askToPersist, checkOffline, offline } from "../../app/offline";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { tables } from "../../rules/tables";
import { onDemand } from "../../ui/frame/onDemand";
import { InstallHelp } from "../../ui/install/InstallHelp";
import { Title } from "../../ui/widgets/Title";
import { statusWords } from "../../words/status/words";
import { words } from "../../words/words";
import { hostAltersFiles } from "./alteration";
import { YourData } from "./YourData";

const SyncStatus = onDemand(async () => (await import("./SyncStatus")).SyncStatus);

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
        <a class="button" href="#/status/data">
          {statusWords.yourData}
        </a>
      </div>
    </section>
  );
}

function Status(): JSX.Element {
  const { readiness, update } = offline;
  const [altered, setAltered] = useState(false);
  useEffect(() => {
    if (readiness === "failed") hostAltersFiles().then(setAltered);
  }, [readiness]);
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
          <button type="button" class="primary" onClick={() => location.reload()}>
            {statusWords.update}
          </button>
        </section>
      )}
      {(phone.joins.length > 0 || phone.preferences.pending) && <SyncStatus />}
      <section class={readiness === "ready" ? "card stack good" : "card stack"}>
        <h2>{words.readiness[readiness]}</h2>
        <p>
          {altered && readiness === "failed"
            ? statusWords.altered
            : statusWords.readiness[readiness]}
        </p>
        {readiness === "failed" && (
          <button type="button" onClick={checkOffline}>
            {words.retry}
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

export const StatusScreen = ({ path: [page] }: ScreenProps): JSX.Element =>
  page === "data" ? <YourData /> : <Status />;
