import type { JSX } from "preact";
import { useStored } from "../../../app/hooks";
import { disclosure } from "../../../app/secrets";
import { useUnsaved } from "../../../app/unsaved";
import { cleanText } from "../../../ui/builder/fields";
import { LongText } from "../LongText";
import type { RulingProps } from "../RulingForm";
import { refereeWords } from "../words";

/** Tells the player a secret nature: the one written for the effect, unless it is retyped. */
export function Disclose({ play, condition, rule }: RulingProps): JSX.Element {
  const [typed, setTyped] = useUnsaved<string>(play, condition.id);
  const written = useStored((tx) => disclosure(tx, play, condition))?.[0]?.data.text;
  const value = typed ?? written ?? "";
  const text = cleanText(value);
  return (
    <>
      <LongText label={refereeWords.nature} value={value} onInput={setTyped} />
      <button
        type="button"
        disabled={!text}
        onClick={() => rule(play, { kind: "disclose", data: { condition: condition.id, text } })}
      >
        {refereeWords.disclose}
      </button>
    </>
  );
}
