import type { JSX } from "preact";
import { useFileGiver } from "../files/useFileGiver";
import { useTask } from "./useTask";

type Download = (name: string, fetch: () => Promise<Response>, then?: () => void) => void;

/** Hands the user a backup from the server. The element says how that is going. */
export function useBackupDownload(): [download: Download, status: JSX.Element] {
  const task = useTask();
  const [give, retry] = useFileGiver();
  const download: Download = (name, fetch, then) =>
    task.run(async () => {
      give(`${name}.jsonl.gz`, await (await fetch()).blob());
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
