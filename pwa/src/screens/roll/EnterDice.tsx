import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Exposure, needsCountdownDie, readDice } from "../../rules/resistances";
import { tables } from "../../rules/tables";
import { rollDie } from "../../store/random";
import { Choice } from "../../ui/widgets/Choice";
import { Die, FACES } from "../../ui/widgets/Die";
import { rollWords } from "../../words/roll/words";

interface Props {
  exposure: Exposure;
  criticals: boolean;
  onDone(dice: [number, number], countdownFace: number): void;
}

/** Real dice: the two of the roll, then the countdown's if the outcome has one. */
export function EnterDice({ exposure, criticals, onDone }: Props): JSX.Element {
  const [dice, setDice] = useState<(number | undefined)[]>([undefined, undefined]);
  const countdownSides = ([a, b]: typeof dice) => {
    if (!a || !b) return null;
    const [, outcome] = readDice(exposure.score, [a, b], criticals);
    const { countdown_die } = tables.effects[exposure.danger][outcome];
    return needsCountdownDie(exposure, outcome) ? countdown_die : null;
  };
  const finish = ([a, b]: typeof dice, face: number) => a && b && onDone([a, b], face);
  const pick = (index: number, face: number) => {
    const next = dice.map((each, at) => (at === index ? face : each));
    setDice(next);
    if (!countdownSides(next)) finish(next, rollDie());
  };
  const sides = countdownSides(dice);
  const last = useRef<HTMLButtonElement>(null);
  // On a small screen, the third die would be asked for out of sight.
  useEffect(() => {
    last.current?.scrollIntoView({ block: "nearest" });
  }, [sides]);
  const text = (face: number) => <Die face={face} />;
  return (
    <div class="stack play faces">
      {rollWords.dice.map((label, index) => (
        <Choice
          key={label}
          {...{ label, text }}
          options={FACES}
          value={dice[index]}
          onChange={(face) => pick(index, face)}
        />
      ))}
      {sides && (
        <>
          <Choice
            label={rollWords.countdownDie(sides)}
            text={text}
            options={FACES}
            value={undefined}
            onChange={(face) => finish(dice, face)}
          />
          <button type="button" ref={last} onClick={() => finish(dice, rollDie())}>
            {rollWords.rollCountdown}
          </button>
        </>
      )}
    </div>
  );
}
