import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../../ui/widgets/Form";
import { TextField } from "../../../ui/widgets/TextField";
import { priceText } from "../../../words/season/seasonText";
import type { RefereeProps } from "../props";
import { RulingForm } from "../RulingForm";
import { eventId } from "./EventFields";
import { rulingWords as say } from "./words";

const MOST = 1000;

/** XP for those who came. It is one value on each sheet, however many referees give it. */
export function Award({ game, roster }: RefereeProps): JSX.Element | null {
  const { event, grimoire } = game;
  const present = roster.filter((each) => each.present && !each.archived && each.type === "player");
  const served = present.filter(({ awards }) => awards[event] !== undefined);
  const [typed, setTyped] = useState<string>();
  const counter = grimoire.counters.find(({ id }) => id === grimoire.experience);
  if (!counter) return null;
  const text = typed ?? `${served[0]?.awards[event] ?? 1}`;
  const amount = Number(text);
  const price = priceText({ counter: counter.id, amount }, game);
  const due = present.filter(({ awards }) => awards[event] !== amount);
  const value = { event, counter: counter.id, name: counter.name, amount };
  const corrects = due.some((each) => served.includes(each));
  return (
    <RulingForm name="award">
      {(rule) => (
        <Form
          class="card stack"
          aria-label={say.award(counter.name)}
          onSubmit={() =>
            rule(due, { kind: "put", data: { field: `award.${eventId(event)}`, value } })
          }
        >
          <h2>{say.award(counter.name)}</h2>
          <TextField
            label={say.each}
            type="number"
            required
            min={0}
            max={MOST}
            value={text}
            onInput={setTyped}
          />
          <button type="submit" class="primary" disabled={!due.length}>
            {(corrects ? say.correct : say.give)(price, due.length)}
          </button>
          <small role="status">{say.given(served.length, present.length)}</small>
        </Form>
      )}
    </RulingForm>
  );
}
