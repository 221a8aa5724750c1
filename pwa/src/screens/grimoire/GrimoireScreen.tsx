import type { JSX } from "preact";
import type { ScreenProps } from "../../app/route";
import { LOCAL } from "../../store/ledger";
import { GrimoireEditor } from "../../ui/grimoire/GrimoireEditor";
import { editorWords } from "../../ui/grimoire/words";

/** `#/grimoire`: the entries, counters and rules of the sheets that belong to no game. */
export function GrimoireScreen({ path }: ScreenProps): JSX.Element {
  return (
    <GrimoireEditor join={LOCAL} base="/grimoire" back="/settings" path={path}>
      <p class="note">{editorWords.local}</p>
    </GrimoireEditor>
  );
}
