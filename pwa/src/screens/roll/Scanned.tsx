import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Play } from "../../app/character";
import { phone } from "../../app/phone";
import { frameIn } from "../../exchange/handover/frames";
import { type Offer, readOffer } from "../../exchange/offers";
import { handoverWords } from "../../ui/handover/words";
import { Title } from "../../ui/widgets/Title";
import { plain } from "../../words/search";
import { words } from "../../words/words";
import { Struck } from "./Struck";

/** The offer on this phone's terms: its own counters, and the whole of a text that was cut. */
function localised({ entry, source, counters }: Offer, play: Play | null): Offer {
  const held = play?.sheet.counters ?? [];
  const ids = new Map(
    counters.map(({ id, name }) => {
      const own = held.find((c) => c.id === id) ?? held.find((c) => plain(c.name) === plain(name));
      return [id, own?.id];
    }),
  );
  const modifiers = entry.modifiers?.map((each) => ({
    ...each,
    counter: ids.get(each.counter ?? "") ?? each.counter,
  }));
  const known = phone.game.grimoire.entries.find(({ id }) => id === entry.id);
  const whole = (key: "name" | "description" | "revelation") => {
    const text = entry[key] ?? "…";
    return (
      text.endsWith("…") && known?.[key]?.startsWith(text.slice(0, -1)) && { [key]: known[key] }
    );
  };
  return {
    entry: {
      ...entry,
      modifiers,
      ...whole("name"),
      ...whole("description"),
      ...whole("revelation"),
    },
    source,
    counters: [...held, ...counters],
  };
}

/** The payload is in the address, so that a reload keeps it. */
export function Scanned({ play, text }: { play: Play | null; text: string }): JSX.Element {
  const offer = useMemo(() => {
    try {
      return readOffer(frameIn(`BESACE:${text}`) ?? "");
    } catch {
      return undefined;
    }
  }, [text]);
  if (offer) return <Struck play={play} offer={localised(offer, play)} />;
  return (
    <>
      <Title text={words.scan} back="/scan" />
      <p class="card harm">{handoverWords.problems.damaged}</p>
    </>
  );
}
