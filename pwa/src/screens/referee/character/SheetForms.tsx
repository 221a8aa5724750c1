import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../../app/character";
import { record } from "../../../app/phone";
import { goInstead } from "../../../app/route";
import { newCode } from "../../../exchange/codes";
import type { Draft, Fields } from "../../../rules/changes";
import { newId } from "../../../store/random";
import { edits, fieldsOf, LONGEST, newFields } from "../../../ui/builder/fields";
import { SheetForm } from "../../../ui/builder/SheetForm";
import { builderWords } from "../../../ui/builder/words";
import { Title } from "../../../ui/widgets/Title";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { ReasonField, withReason } from "../RulingForm";
import { characterAddress } from "../roster/members";
import { refereeWords } from "../words";

interface Props extends RefereeProps {
  /** The sheet to copy: its values, but neither its history, its player nor its code. */
  model?: Fields;
  walkIn?: boolean;
}

/** `#/referee/new`. A referee's character needs no approval, and has its code from the start. */
export function NewScreen({ join, game, model, walkIn }: Props): JSX.Element {
  const create = async (data: Fields) => {
    const place = { join: join.id, character: newId() };
    const drafts: Draft[] = [{ kind: "create", data }, newCode([])];
    if (game.event > 1) drafts.push({ kind: "event", data: { number: game.event, keep: [] } });
    if (walkIn) drafts.push({ kind: "checkin", data: { present: true } });
    if (await record(place, ...drafts))
      goInstead(characterAddress(place) + (walkIn ? "/code" : ""));
  };
  // The suffix must not push a long name past the limit.
  const copy = model && {
    ...fieldsOf(model),
    name: refereeWords.copyName(
      model.name.slice(0, LONGEST.name - refereeWords.copyName("").length),
    ),
    player: "",
  };
  return (
    <div class="stack one-column">
      <Title text={walkIn ? refereeWords.walkIn : refereeWords.newSheet} back="/referee" />
      <SheetForm
        initial={copy ?? newFields(game.settings)}
        settings={game.settings}
        author="referee"
        submit={walkIn ? refereeWords.createAndCheckIn : builderWords.confirm}
        onSubmit={create}
      />
    </div>
  );
}

/** `#/referee/walk-in`: someone at the gate who is on no list. */
export const WalkInScreen = (props: RefereeProps): JSX.Element => <NewScreen {...props} walkIn />;

/** An edit made elsewhere while this form is open is not overwritten: it goes to review. */
export function EditSheet({ play }: { play: Play }): JSX.Element {
  const [{ sheet, ledger }] = useState(play);
  const [reason, setReason] = useState("");
  const store = async (fields: Fields) => {
    const drafts = withReason(edits(sheet, fields, ledger.changes), reason);
    if (await record(play, ...drafts)) goInstead(characterAddress(play));
  };
  return (
    <div class="stack one-column">
      <Title text={builderWords.editTitle} back={characterAddress(play)} />
      <SheetForm
        initial={fieldsOf(sheet)}
        settings={play.game.settings}
        author="referee"
        submit={words.store}
        onSubmit={store}
      >
        <ReasonField value={reason} onChange={setReason} />
      </SheetForm>
    </div>
  );
}
