import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { settingsWords } from "../../words/settings/words";
import { words } from "../../words/words";

const KEEP_MS = 60_000;

function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/**
 * Hands the user a file. In an installed iPhone app a download can open a preview with no way back,
 * so the file is shared. That needs a recent tap: if making the file took too long, the button that
 * this returns asks for one more.
 */
export function useSaveFile(): [
  saveFile: (name: string, content: Blob) => void,
  retry: JSX.Element | null,
] {
  const [waiting, setWaiting] = useState<File>();
  const saveFile = (name: string, content: Blob) => {
    const file = new File([content], name, { type: content.type });
    setWaiting(undefined);
    const onIphone = (navigator as { standalone?: boolean }).standalone;
    if (!onIphone || !navigator.canShare?.({ files: [file] })) return download(name, content);
    navigator
      .share({ files: [file] })
      .catch((error) => error.name !== "AbortError" && setWaiting(file));
  };
  const retry = waiting && (
    <button type="button" class="primary" onClick={() => saveFile(waiting.name, waiting)}>
      {words.labelled(settingsWords.share, waiting.name)}
    </button>
  );
  return [saveFile, retry ?? null];
}
