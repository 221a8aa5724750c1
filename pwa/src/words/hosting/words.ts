import { failureCode, SyncError } from "../../exchange/sync/server";
import { catalogue } from "../catalogue";
import { problemText } from "../sync/words";
import { en } from "./words.en";
import { fr, type Words } from "./words.fr";

export const hostingWords: Words = catalogue(fr, en);

export function hostingProblem(error: unknown): string {
  const code = failureCode(error);
  const text = (hostingWords.problems as Record<string, string>)[code] ?? problemText(code);
  // Only the server knows what is wrong with a file.
  return code === "bad_file" && error instanceof SyncError ? `${text} (${error.message})` : text;
}

export const sizeText = (bytes: number): string =>
  bytes < 1e6
    ? `${Math.ceil(bytes / 1e3)} ${hostingWords.kilobytes}`
    : `${Math.round(bytes / 1e6)} ${hostingWords.megabytes}`;
