// The host code stays with this tab, and never enters the phone's store or its export.
import type { JSX } from "preact";
import { show } from "../../app/phone";
import { link } from "../../app/scheduler";
import { callAsHost } from "../../exchange/hosting";
import type { Call } from "../../exchange/sync/server";
import { TextField } from "../../ui/widgets/TextField";
import { hostingWords } from "./words";

const KEY = "host code";

function remembered(code?: string): string {
  try {
    if (code !== undefined) sessionStorage.setItem(KEY, code);
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export const host = { code: remembered() };

export function setHostCode(code: string): void {
  host.code = code;
  show();
}

/** So that a reload of the host's page does not ask again. An empty one signs out. */
export function rememberHostCode(code: string): void {
  remembered(code);
  setHostCode(code);
}

export const asHost = (path: string, options?: Call): Promise<Response> =>
  callAsHost(link, host.code, `host${path}`, options);

export function HostCodeField(): JSX.Element {
  return (
    <div class="stack">
      <TextField
        label={hostingWords.hostCode}
        required
        type="password"
        autocomplete="current-password"
        value={host.code}
        onInput={setHostCode}
      />
      <small>{hostingWords.hostCodeHint}</small>
    </div>
  );
}
