import type { JSX } from "preact";
import { record } from "../../../app/phone";
import { gameOf } from "../../../store/ledger";
import { cleanText, LONGEST } from "../../../ui/builder/fields";
import type { RefereeProps } from "../props";
import { rulingWords as say } from "./words";

/** The id that an event has in a register, so that two referees write to the same field. */
export const eventId = (event: number): string => `event-${`${event}`.padStart(4, "0")}`;

/** An event's name and date. Each is stored as its field is left. */
export function EventFields({ join, game, event }: RefereeProps & { event: number }): JSX.Element {
  const { name = "", date = "" } = game.calendar.find((each) => each.event === event) ?? {};
  const store = (form: HTMLFormElement) => {
    const typed = (key: string) => cleanText(`${new FormData(form).get(key)}`);
    // A year that is half typed is not yet a date.
    if (!form.checkValidity() || (typed("name") === name && typed("date") === date)) return;
    const value = { event, name: typed("name"), date: typed("date") || undefined };
    record(gameOf({ join: join.id }), {
      kind: "put",
      data: { field: `calendar.${eventId(event)}`, value },
    });
  };
  return (
    <form
      class="grid"
      style={{ "--cell": "12rem" }}
      onChange={({ currentTarget }) => store(currentTarget)}
      onSubmit={(submitted) => submitted.preventDefault()}
    >
      <label>
        {say.eventName(event)}
        <input name="name" defaultValue={name} maxLength={LONGEST.name} autocomplete="off" />
      </label>
      <label>
        {say.date}
        <input name="date" type="date" defaultValue={date} min="1900-01-01" max="9999-12-31" />
      </label>
    </form>
  );
}
