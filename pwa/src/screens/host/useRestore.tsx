import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { link } from "../../app/scheduler";
import { type Restored, replyOf, upload } from "../../exchange/hosting";
import { useTask } from "../../ui/hosting/useTask";
import { words } from "../../words/words";
import { asHost, host } from "./hostCode";
import { hostingWords } from "./words";

/** What gives a file to upload, or the name of one of the server's own backups. */
type Source = (() => Promise<Blob>) | string;

/** Starts a restore. The element shows its progress, and the ways to go on after a refusal. */
export function useRestore(
  onDone: (restored: Restored) => Promise<unknown>,
): [start: (source: Source) => void, status: JSX.Element] {
  const task = useTask();
  const [share, setShare] = useState(0);
  const [result, setResult] = useState<Restored>();
  const last = useRef<Source>("");
  const start = (source: Source, replace = false) =>
    task.run(async () => {
      last.current = source;
      setResult(undefined);
      setShare(0);
      const named =
        typeof source === "string"
          ? { backup: source }
          : { upload: await upload(link, host.code, await source(), setShare) };
      setShare(1);
      const json = { ...named, replace };
      const restored = await replyOf<Restored>(asHost("/restore", { json, patient: true }));
      setResult(restored);
      await onDone(restored);
    });
  const replacing = task.failure === "replace_needed";
  const sent = words.labelled(hostingWords.sending, `${Math.floor(100 * share)} %`);
  const status = (
    <>
      {task.busy && (
        <label class="progress">
          {share < 1 ? sent : hostingWords.restoring}
          <progress value={share} />
        </label>
      )}
      {task.problem}
      {(replacing || task.failure === "unreachable") && (
        <button type="button" class="primary" onClick={() => start(last.current, replacing)}>
          {replacing ? hostingWords.replace : hostingWords.resume}
        </button>
      )}
      {result && (
        <p class="card good" role="status">
          {hostingWords.restored(result.games.map(({ name }) => name).join(", "))}{" "}
          {result.left_out > 0 && <b>{hostingWords.leftOut}</b>}
        </p>
      )}
    </>
  );
  return [start, status];
}
