import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadGame } from "../../app/character";
import { save, showUnreadable, store } from "../../app/phone";
import type { Backup, Refusal } from "../../exchange/backup";
import { exportBackup, importBackup, readBackup } from "../../exchange/backup";
import { keysOf } from "../../rules/tables";
import { LOCAL } from "../../store/ledger";
import type { Transaction } from "../../store/transaction";
import { useSaveFile } from "../../ui/files/useSaveFile";
import { FileButton } from "../../ui/widgets/FileButton";
import { Warning } from "../../ui/widgets/Warning";
import { settingText } from "../../words/settings/settingText";
import { settingsWords } from "../../words/settings/words";
import { words } from "../../words/words";

/** Five games as large as a server takes by default. */
const LARGEST_FILE = 1_000_000_000;

async function exportFile(saveFile: (name: string, content: Blob) => void): Promise<void> {
  try {
    const day = new Date().toLocaleDateString("sv");
    saveFile(`besace-${day}.json`, await store.read(exportBackup));
  } catch (error) {
    showUnreadable(error);
  }
}

async function read(file: File): Promise<Backup | Refusal | "large"> {
  if (file.size > LARGEST_FILE) return "large";
  return readBackup(new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))));
}

/** How many changes the file added, and which of the phone's own rules they changed. */
async function merge(tx: Transaction, backup: Backup) {
  const before = (await loadGame(tx, LOCAL)).settings;
  const count = await importBackup(tx, backup);
  const after = (await loadGame(tx, LOCAL)).settings;
  return {
    count,
    newer: backup.newer,
    before,
    after,
    changed: keysOf(after).filter((name) => before[name] !== after[name]),
  };
}

type Result = Awaited<ReturnType<typeof merge>> | keyof typeof settingsWords.refusals;

export function BackupSection(): JSX.Element {
  const [result, setResult] = useState<Result>();
  const [saveFile, retry] = useSaveFile();
  const importFile = async (file: File) => {
    setResult(undefined);
    const backup = await read(file);
    setResult(typeof backup === "string" ? backup : await save((tx) => merge(tx, backup)));
  };
  return (
    <section class="card stack">
      <h2>{settingsWords.backup}</h2>
      <p class="soft">{settingsWords.backupHelp}</p>
      <div class="grid">
        <button type="button" onClick={() => exportFile(saveFile)}>
          {settingsWords.exportFile}
        </button>
        <FileButton label={settingsWords.importFile} onFile={importFile} />
      </div>
      {retry}
      {typeof result === "string" && (
        <Warning text={`${settingsWords.refusals[result]} ${settingsWords.unchanged}`} />
      )}
      {typeof result === "object" && (
        <div class="card good stack" role="status">
          <p>{settingsWords.imported(result.count)}</p>
          {result.newer && <b>{words.needsUpdate}</b>}
          {result.changed.length > 0 && <b>{settingsWords.rulesChanged}</b>}
          {result.changed.map((name) => (
            <p key={name}>
              {words.labelled(
                settingsWords.names[name],
                [result.before, result.after]
                  .map((each) => settingText(name, each[name]))
                  .join(" → "),
              )}
            </p>
          ))}
        </div>
      )}
    </section>
  );
}
