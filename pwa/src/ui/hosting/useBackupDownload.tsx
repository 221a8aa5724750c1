import type { JSX } from "preact";
import { useSaveFile } from "../files/useSaveFile";
import { useTask } from "./useTask";

type Download = (name: string, fetch: () => Promise<Response>, then?: () => void) => void;

/** Hands the user a backup from the server. The element says how that is going. */
export function useBackupDownload(): [download: Download, status: JSX.Element] {
  const task = useTask();
  const [saveFile, retry] = useSaveFile();
  const download: Download = (name, fetch, then) =>
    task.run(async () => {
      saveFile(`${name}.jsonl.gz`, await (await fetch()).blob());
      then?.();
    });
  const status = (
    <>
      {task.status}
      {retry}
    </>
  );
  return [download, status];
}

export const datedName = (name: string, time = Date.now()): string =>
  `${name} - ${new Date(time).toLocaleDateString("sv")}`;
