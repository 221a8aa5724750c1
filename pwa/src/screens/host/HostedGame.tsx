import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { now } from "../../app/time";
import { type GameCodes, replyOf } from "../../exchange/hosting";
import { DeleteGame } from "../../ui/hosting/DeleteGame";
import { RefereeLink } from "../../ui/hosting/RefereeLink";
import { datedName, useBackupDownload } from "../../ui/hosting/useBackupDownload";
import { useTask } from "../../ui/hosting/useTask";
import { Confirm } from "../../ui/widgets/Confirm";
import { sizeText } from "../../words/hosting/words";
import { ago, clockTime } from "../../words/time";
import { asHost } from "./hostCode";
import { useRestore } from "./useRestore";
import { hostingWords } from "./words";

/** A game that was deleted or lost has only a name, and backups. */
export interface Listed {
  game: string;
  name: string;
  characters?: number;
  bytes?: number;
  quota?: number | null;
  active_at?: number;
}

interface Props extends Listed {
  reload(): Promise<void>;
}

function Backups({ game, name, reload }: Props): JSX.Element | null {
  const [kept, setKept] = useState<{ name: string; at: number }[]>();
  const [chosen, setChosen] = useState(0);
  const task = useTask();
  const [download, downloading] = useBackupDownload();
  const [restore, restoring] = useRestore(reload);
  useEffect(() => {
    const listed = replyOf<{ backups: typeof kept }>(asHost(`/games/${game}/backups`));
    task.run(async () => setKept((await listed).backups));
  }, []);
  const file = kept?.[chosen];
  if (!file) return kept ? <small>{hostingWords.noBackup}</small> : task.status;
  const fetch = () => asHost(`/backups/${file.name}`, { patient: true });
  return (
    <>
      <label>
        {hostingWords.automatic}
        <select onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
          {kept.map((each) => (
            <option key={each.name}>{clockTime(each.at, now())}</option>
          ))}
        </select>
      </label>
      <div class="grid">
        <button type="button" onClick={() => download(datedName(name, file.at), fetch)}>
          {hostingWords.downloadOne}
        </button>
        <button type="button" onClick={() => restore(file.name)}>
          {hostingWords.restoreOne}
        </button>
      </div>
      {downloading}
      {restoring}
    </>
  );
}

function Actions({ game, name, quota, reload }: Props): JSX.Element {
  const [code, setCode] = useState<string | null>();
  const task = useTask();
  const [download, downloading] = useBackupDownload();
  const path = `/games/${game}`;
  const showLink = (replace: boolean) =>
    task.run(async () => {
      const codes = await replyOf<GameCodes>(asHost(`${path}/codes`, { json: { replace } }));
      setCode(codes.referee_code);
    });
  const fetch = () => asHost(`${path}/backup`, { patient: true });
  const lift = () => asHost(`${path}/quota`, { method: "DELETE" }).then(reload);
  return (
    <>
      <div class="grid">
        <button type="button" onClick={() => showLink(false)}>
          {hostingWords.refereeLink}
        </button>
        <button type="button" onClick={() => download(datedName(name), fetch)}>
          {hostingWords.downloadGame}
        </button>
        {!!quota && (
          <button type="button" onClick={() => task.run(lift)}>
            {hostingWords.liftQuota}
          </button>
        )}
      </div>
      {task.status}
      {downloading}
      {code && <RefereeLink {...{ name, code }} />}
      {code !== undefined && (
        <Confirm
          key={code}
          label={hostingWords.replaceLink}
          warning={hostingWords.replaceLinkWarning}
          action={hostingWords.replaceForGood}
          onConfirm={() => showLink(true)}
        />
      )}
    </>
  );
}

/** A row of the host's list. What it holds is drawn, and fetched, only once it is opened. */
export function HostedGame(props: Props): JSX.Element {
  const { game, name, characters = 0, bytes = 0, quota, active_at, reload } = props;
  const [open, setOpen] = useState(false);
  const size = quota ? `${sizeText(bytes)} / ${sizeText(quota)}` : sizeText(bytes);
  const facts = active_at
    ? [hostingWords.characters(characters), size, ago(active_at, now())].join(" · ")
    : hostingWords.absent;
  const remove = () => asHost(`/games/${game}/delete`, { json: { name }, patient: true });
  return (
    <details class="hosted" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {name} <small>{facts}</small>
      </summary>
      {open && (
        <div class="stack">
          {active_at && <Actions {...props} />}
          <Backups key={!active_at} {...props} />
          {active_at && <DeleteGame name={name} onDelete={() => remove().then(reload)} />}
        </div>
      )}
    </details>
  );
}
