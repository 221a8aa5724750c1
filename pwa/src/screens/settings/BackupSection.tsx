import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { save, show, store } from "../../app/phone";
import { exportBackup, importBackup, readBackup } from "../../exchange/backup";
import { download } from "../../ui/widgets/download";
import { FileButton } from "../../ui/widgets/FileButton";
import { settingsWords } from "../../words/settings/words";

const LARGEST_FILE = 200_000_000;

async function exportFile(): Promise<void> {
  try {
    const text = JSON.stringify(await store.read(exportBackup));
    const day = new Date().toLocaleDateString("sv");
    download(`besace-${day}.json`, new Blob([text], { type: "application/json" }));
  } catch {
    show({ unreadable: true });
  }
}

async function read(file: File): Promise<ReturnType<typeof readBackup> | "large"> {
  if (file.size > LARGEST_FILE) return "large";
  return readBackup(new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))));
}

export function BackupSection(): JSX.Element {
  const [result, setResult] = useState<number | keyof typeof settingsWords.refusals>();
  const importFile = async (file: File) => {
    setResult(undefined);
    const backup = await read(file);
    setResult(typeof backup === "string" ? backup : await save((tx) => importBackup(tx, backup)));
  };
  return (
    <section class="card stack">
      <h2>{settingsWords.backup}</h2>
      <p class="soft">{settingsWords.backupHelp}</p>
      <div class="grid">
        <button type="button" onClick={exportFile}>
          {settingsWords.exportFile}
        </button>
        <FileButton label={settingsWords.importFile} onFile={importFile} />
      </div>
      {typeof result === "string" && (
        <p class="card harm" role="alert">
          {settingsWords.refusals[result]} {settingsWords.unchanged}
        </p>
      )}
      {typeof result === "number" && (
        <p class="card good" role="status">
          {settingsWords.imported(result)}
        </p>
      )}
    </section>
  );
}
