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
import { OfferedEntry } from "./OfferedEntry";

/** The offer on this phone's terms: its own counters, and the whole of a text that was cut. */
function localised(offer: Offer, play: Play | null): Offer {
  const { entry, counters } = offer;
  const held = play?.sheet.counters ?? [];
  const ids = new Map(
    counters.map(({ id, name }) => {
      const own = held.find((c) => c.id === id) ?? held.find((c) => plain(c.name) === plain(name));
      return [id, own?.id];
    }),
  );
  const own = <T extends { counter?: string }>(gauges?: T[]) =>
    gauges?.map((each) => ({ ...each, counter: ids.get(each.counter ?? "") ?? each.counter }));
  const known = phone.game.grimoire.entries.find(({ id }) => id === entry.id);
  const whole = (text: string | undefined, full: string | undefined) =>
    !text || (text.endsWith("…") && full?.startsWith(text.slice(0, -1))) ? full : text;
  const { effect, duration } = entry.words ?? {};
  return {
    ...offer,
    entry: {
      ...entry,
      costs: own(entry.costs),
      modifiers: own(entry.modifiers),
      name: whole(entry.name, known?.name) ?? entry.name,
      description: whole(entry.description, known?.description),
      revelation: whole(entry.revelation, known?.revelation),
      words: entry.words && {
        ...entry.words,
        effect: effect && whole(effect, known?.words?.effect),
        duration: duration && whole(duration, known?.words?.duration),
      },
    },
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
  if (offer) return <OfferedEntry play={play} offer={localised(offer, play)} />;
  return (
    <>
      <Title text={words.scan} back="/scan" />
      <p class="card harm">{handoverWords.problems.damaged}</p>
    </>
  );
}
