import type { JSX } from "preact";
import { useSaveFile } from "../files/useSaveFile";
import { handoverWords } from "./words";

/** The text is ready beforehand: the share sheet opens only within the tap itself. */
export function SendFile({ name, text }: Record<"name" | "text", string>): JSX.Element {
  // Every share sheet takes a `.txt`.
  const fileOf = (content: string) => new File([content], `${name}.txt`, { type: "text/plain" });
  const [saveFile] = useSaveFile();
  const save = () => saveFile(`${name}.txt`, fileOf(text));
  const share = () =>
    navigator.share({ files: [fileOf(text)] }).catch((error) => {
      // Those two are a sheet that was closed, or that is already open.
      if (!["AbortError", "InvalidStateError"].includes(error.name)) save();
    });
  return (
    <>
      {navigator.canShare?.({ files: [fileOf(name)] }) && (
        <button type="button" onClick={share}>
          {handoverWords.shareFile}
        </button>
      )}
      <button type="button" onClick={save}>
        {handoverWords.saveFile}
      </button>
    </>
  );
}
