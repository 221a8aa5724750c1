import type { JSX } from "preact";
import { save } from "../../../app/phone";
import { goInstead } from "../../../app/route";
import { link, syncNow } from "../../../app/scheduler";
import { setSteps } from "../../../app/steps";
import { request } from "../../../exchange/sync/access";
import { DeleteGame } from "../../../ui/hosting/DeleteGame";
import { datedName, useBackupDownload } from "../../../ui/hosting/useBackupDownload";
import { hostingWords } from "../../../words/hosting/words";
import type { RefereeProps } from "../props";

/** Downloads the game as the server has it, once this phone has synced. */
export function useOwnBackup({ join, game }: RefereeProps): [() => void, JSX.Element] {
  const [download, status] = useBackupDownload();
  const fetch = () =>
    syncNow().then(() => request(link, join.id, "game/backup", { patient: true }));
  return [
    () => download(datedName(game.name), fetch, () => setSteps(join.id, { copy: true })),
    status,
  ];
}

export function OnServer(props: RefereeProps): JSX.Element {
  const { join, game } = props;
  const [download, status] = useOwnBackup(props);
  const remove = async () => {
    // The server compares the name with its own.
    await syncNow();
    await request(link, join.id, "game/delete", { json: { name: game.name }, patient: true });
    await save((tx) => tx.dropJoin(join.id));
    goInstead("/");
  };
  return (
    <section class="card stack">
      <h2>{hostingWords.onServer}</h2>
      <button type="button" onClick={download}>
        {hostingWords.download}
      </button>
      <small>{hostingWords.downloadHint}</small>
      {status}
      <a class="button" href="#/new-game">
        {hostingWords.another}
      </a>
      <DeleteGame name={game.name} onDelete={remove} />
    </section>
  );
}
