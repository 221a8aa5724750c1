import "./sync.css";
import type { JSX } from "preact";
import type { Join } from "../../store/join";
import { joinWords } from "../../words/sync/words";
import { words } from "../../words/words";

export function Download({ join: { download } }: { join: Join }): JSX.Element | null {
  if (!download) return null;
  const percent = Math.floor((100 * download.received) / (download.received + download.remaining));
  return (
    <label class="download no-print">
      {words.labelled(joinWords.download, `${percent} %`)}
      <progress max={100} value={percent} />
    </label>
  );
}
