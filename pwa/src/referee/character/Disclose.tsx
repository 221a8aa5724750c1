import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cleanText } from "../../builder/fields";
import { disclosure } from "../../conditions/secrets";
import { useStored } from "../../phone/hooks";
import { LongText } from "../LongText";
import { refereeWords } from "../words";
import type { RulingProps } from "./Rulings";

/** Tells the player a secret nature: the one written for the effect, unless it is retyped. */
export function Disclose({ play, condition, rule }: RulingProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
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
