import type { JSX } from "preact";
import { loadGame } from "../../app/character";
import { useStored } from "../../app/hooks";
import { phone, store } from "../../app/phone";
import { goInstead } from "../../app/route";
import { syncNow } from "../../app/scheduler";
import { exportBackup } from "../../exchange/backup";
import { isUnknownGame } from "../../store/join";
import { FileButton } from "../../ui/widgets/FileButton";
import { Title } from "../../ui/widgets/Title";
import { HostCodeField, host } from "./hostCode";
import { refereeIt } from "./NewGameScreen";
import { useRestore } from "./useRestore";
import { hostingWords } from "./words";

const fileOf = (join: string) => store.read((tx) => exportBackup(tx, join));

/** `#/restore`: a game goes back on a server that does not have it, from this phone or a file. */
export function RestoreScreen(): JSX.Element {
  const lost = phone.joins.filter(isUnknownGame);
  const games = useStored((tx) => Promise.all(lost.map(({ id }) => loadGame(tx, id))));
  const [start, status] = useRestore(async ({ games: [game, another], left_out }) => {
    // A phone that held the game gets its own access back.
    await syncNow();
    if (!game || another) return;
    await refereeIt(game);
    syncNow();
    if (!left_out) goInstead("/referee");
  });
  return (
    <>
      <Title text={hostingWords.putBack} back={lost.length ? "/referee" : "/new-game"} />
      <section class="card stack">
        <p>{lost.length ? hostingWords.lostHint : hostingWords.putBackHint}</p>
        <HostCodeField />
        <fieldset class="stack" disabled={!host.code}>
          {lost.map(({ id }, index) => (
            <button key={id} type="button" class="primary" onClick={() => start(() => fileOf(id))}>
              {hostingWords.fromPhone(games?.[index]?.name ?? "")}
            </button>
          ))}
          <FileButton label={hostingWords.fromFile} onFile={(file) => start(async () => file)} />
        </fieldset>
        {status}
        <small>{hostingWords.noHostCode}</small>
      </section>
    </>
  );
}
