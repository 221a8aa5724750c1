import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { goInstead, type ScreenProps } from "../../app/route";
import { groupedCode } from "../../exchange/codes";
import { type GameCodes, replyOf } from "../../exchange/hosting";
import { RefereeLink } from "../../ui/hosting/RefereeLink";
import { datedName, useBackupDownload } from "../../ui/hosting/useBackupDownload";
import { useTask } from "../../ui/hosting/useTask";
import { FileButton } from "../../ui/widgets/FileButton";
import { Form } from "../../ui/widgets/Form";
import { SearchField } from "../../ui/widgets/SearchField";
import { Title } from "../../ui/widgets/Title";

import { Warning } from "../../ui/widgets/Warning";
import { sizeText } from "../../words/hosting/words";

import { matcher, plain } from "../../words/search";
import { words } from "../../words/words";
import { HostedGame, type Listed } from "./HostedGame";
import { asHost, HostCodeField, host, rememberHostCode, setHostCode } from "./hostCode";
import { createGame, NameField } from "./NewGameScreen";
import { useRestore } from "./useRestore";
import { hostingWords } from "./words";

interface Overview {
  games: Listed[];
  absent: Listed[];
  open: boolean;
  max_games: number;
  database: "sqlite" | "postgresql";
  temporary_disk: boolean;
  chosen_code: boolean;
  address: string;
}

interface Props extends Overview {
  reload(): Promise<void>;
}

const DATABASES = { sqlite: "SQLite", postgresql: "PostgreSQL" };
const SEARCH_FROM = 10;

function Games({ games, absent, reload }: Props): JSX.Element {
  const [query, setQuery] = useState("");
  const [all, matches] = [[...games, ...absent], matcher(query)];
  const bytes = games.reduce((sum, game) => sum + (game.bytes ?? 0), 0);
  return (
    <section class="card stack">
      <h2>
        {hostingWords.games} <small>{bytes > 0 && `${games.length} · ${sizeText(bytes)}`}</small>
      </h2>
      {(all.length >= SEARCH_FROM || query) && (
        <SearchField label={hostingWords.search} onInput={setQuery} />
      )}
      {!all.length && <p>{hostingWords.noGame}</p>}
      <ul class="list">
        {all
          .filter(({ name }) => matches(plain(name)))
          .map((game) => (
            <li key={game.game} class="hosted-row">
              <HostedGame {...game} reload={reload} />
            </li>
          ))}
      </ul>
    </section>
  );
}

function NewGame({ reload }: Props): JSX.Element {
  const [name, setName] = useState("");
  const [created, setCreated] = useState<GameCodes>();
  const task = useTask();
  const create = async () => {
    setCreated(await createGame(name));
    setName("");
    await reload();
  };
  return (
    <Form class="card stack" onSubmit={() => task.run(create)}>
      <h2>{hostingWords.newGame}</h2>
      <NameField name={name} onInput={setName} />
      <button type="submit" class="primary">
        {hostingWords.create}
      </button>
      {task.status}
      {created && (
        <>
          <p role="status">{words.labelled(created.name, hostingWords.sendLink)}</p>
          <RefereeLink name={created.name} code={created.referee_code ?? ""} />
        </>
      )}
    </Form>
  );
}

function Backups({ games, reload }: Props): JSX.Element {
  const [download, downloading] = useBackupDownload();
  const [restore, restoring] = useRestore(reload);
  const downloadAll = () =>
    download(datedName("Besace"), () => asHost("/backup", { patient: true }));
  return (
    <section class="card stack">
      <h2>{hostingWords.backups}</h2>
      <div class="grid">
        <button type="button" disabled={!games.length} onClick={downloadAll}>
          {hostingWords.downloadAll}
        </button>
        <FileButton label={hostingWords.fromFile} onFile={(file) => restore(async () => file)} />
      </div>
      {downloading}
      {restoring}
    </section>
  );
}

function Server({ open, max_games, database, address, chosen_code }: Props): JSX.Element {
  const [drawn, setDrawn] = useState("");
  const task = useTask();
  const replace = async () => {
    const { host_code } = await replyOf<{ host_code: string }>(asHost("/code", { json: {} }));
    rememberHostCode(host_code);
    setDrawn(host_code);
  };
  return (
    <section class="card stack">
      <h2>{hostingWords.server}</h2>
      <p>{open ? hostingWords.openTo(max_games) : hostingWords.closed}</p>
      <small>
        {words.labelled(hostingWords.database, DATABASES[database])}
        <br />
        {words.labelled(hostingWords.address, address)}
      </small>
      <details key={drawn}>
        <summary>{hostingWords.replaceCode}</summary>
        {chosen_code ? (
          <p>{hostingWords.chosenCode}</p>
        ) : (
          <div class="card harm stack">
            <p>{hostingWords.replaceCodeWarning}</p>
            <button type="button" onClick={() => task.run(replace)}>
              {hostingWords.replaceForGood}
            </button>
          </div>
        )}
      </details>
      {task.status}
      {drawn && (
        <p class="card good">
          {hostingWords.newCode}{" "}
          <output aria-label={hostingWords.hostCode}>{groupedCode(drawn)}</output>
        </p>
      )}
    </section>
  );
}

/** `#/host`, and `#/host/<code>` for the link that a terminal shows. */
export function HostScreen({ path: [linked] }: ScreenProps): JSX.Element {
  const [overview, setOverview] = useState<Overview>();
  const task = useTask();
  const reload = async () => {
    setOverview(await replyOf<Overview>(asHost("")));
    rememberHostCode(host.code);
  };
  useLayoutEffect(() => {
    if (linked) {
      setHostCode(linked);
      goInstead("/host");
    } else if (host.code) task.run(reload);
  }, [linked]);
  const signOut = () => {
    rememberHostCode("");
    setOverview(undefined);
  };
  const props = overview && { ...overview, reload };
  return (
    <>
      <Title text={hostingWords.host} back="/sheet" />
      {props ? (
        <>
          {props.temporary_disk && (
            <Warning
              text={
                hostingWords[props.database === "sqlite" ? "lostAtRestart" : "backupsLostAtRestart"]
              }
            />
          )}
          <NewGame {...props} />
          <Backups {...props} />
          <Games {...props} />
          <Server {...props} />
          <button type="button" class="quiet" onClick={signOut}>
            {hostingWords.close}
          </button>
        </>
      ) : (
        <Form class="card stack" onSubmit={() => task.run(reload)}>
          <HostCodeField />
          <button type="submit" class="primary">
            {hostingWords.open}
          </button>
          {task.status}
        </Form>
      )}
    </>
  );
}
