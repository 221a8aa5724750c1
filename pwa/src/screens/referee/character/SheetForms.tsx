import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { duplicating } from "../../../app/belongings";
import type { Play } from "../../../app/character";
import { describing } from "../../../app/grimoire";
import { record } from "../../../app/phone";
import { goInstead } from "../../../app/route";
import { useUnsaved } from "../../../app/unsaved";
import { newCode } from "../../../exchange/codes";
import type { Draft, Fields } from "../../../rules/changes";
import type { Sheet } from "../../../rules/sheet";
import { gameOf } from "../../../store/ledger";
import { newId } from "../../../store/random";
import { cleanText, edits, fieldsOf, LONGEST, newFields } from "../../../ui/builder/fields";
import { SheetForm } from "../../../ui/builder/SheetForm";
import { builderWords } from "../../../ui/builder/words";
import { Title } from "../../../ui/widgets/Title";
import { abilityWords } from "../../../words/abilities/words";
import { plain } from "../../../words/search";
import { words } from "../../../words/words";
import { LongText } from "../LongText";
import type { RefereeProps } from "../props";
import { ReasonField, withReason } from "../RulingForm";
import { replacing } from "../replaces";
import { whoPlays } from "../roster/MemberLink";
import type { Member } from "../roster/members";
import { characterAddress, isExpected } from "../roster/members";
import { refereeWords } from "../words";

interface Props extends RefereeProps {
  /** The sheet to copy: its values and belongings, but not its history, its player or its code. */
  model?: Play;
  walkIn?: boolean;
}

const sameName = (a: string, b: string) =>
  plain(a).replace(/\s/g, "") === plain(b).replace(/\s/g, "");

/** Those who bear that name, and those whom the same person is registered to play. */
const twinsOf = ({ name, player, type }: Fields, roster: Member[]) =>
  roster.filter(
    (each) =>
      sameName(each.name, name) ||
      (player && type === "player" && isExpected(each) && sameName(each.player, player)),
  );

/** `#/referee/new`. A referee's character needs no approval, and has its code from the start. */
export function NewScreen({ join, game, roster, model, walkIn }: Props): JSX.Element {
  const form = model ? "copy" : walkIn ? "walk-in" : "new";
  const kept = useUnsaved<Partial<Fields>>(model ?? gameOf({ join: join.id }), form);
  const [twins, setTwins] = useState<Member[]>([]);
  const insisting = useRef(false);
  const create = async (data: Fields) => {
    const alike = insisting.current ? [] : twinsOf(data, roster);
    insisting.current = false;
    setTwins(alike);
    if (alike.length) return;
    const place = { join: join.id, character: newId() };
    const drafts: Draft[] = [{ kind: "create", data }, newCode([])];
    if (game.event > 1) drafts.push({ kind: "event", data: { number: game.event, keep: [] } });
    if (model) drafts.push(...duplicating(model));
    if (walkIn) drafts.push({ kind: "checkin", data: { present: true } });
    if (!(await record(place, ...drafts))) return;
    kept[1]();
    goInstead(characterAddress(place) + (walkIn ? "/code" : ""));
  };
  // The suffix must not push a long name past the limit.
  const copy = model && {
    ...fieldsOf(model.sheet),
    name: refereeWords.copyName(
      model.sheet.name.slice(0, LONGEST.name - refereeWords.copyName("").length),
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
        kept={kept}
        onSubmit={create}
      >
        {twins.length > 0 && (
          <div class="card harm stack" role="alert">
            <b>{refereeWords.twins}</b>
            {twins.map((twin) => (
              <a key={twin.character} class="button tall" href={`#${characterAddress(twin)}`}>
                {twin.name} <small>{whoPlays(twin)}</small>
              </a>
            ))}
            <button
              type="submit"
              onClick={() => {
                insisting.current = true;
              }}
            >
              {refereeWords.createAnyway}
            </button>
          </div>
        )}
      </SheetForm>
    </div>
  );
}

/** `#/referee/walk-in`: someone at the gate who is on no list. */
export const WalkInScreen = (props: RefereeProps): JSX.Element => <NewScreen {...props} walkIn />;

/** An edit made elsewhere while the form is open is not overwritten: it goes to review. */
export function useEdit(play: Play): {
  before: Sheet;
  store(fields: Fields, ...more: Draft[]): Promise<boolean>;
  reasonField: JSX.Element;
} {
  const [{ sheet, ledger }] = useState(play);
  const [reason = "", setReason] = useUnsaved<string>(play, "edit");
  const store = async (fields: Fields, ...more: Draft[]) => {
    const drafts = withReason(
      replacing([...edits(sheet, fields, []), ...more], ledger.changes),
      reason,
    );
    if (!(await record(play, ...drafts))) return false;
    setReason();
    goInstead(characterAddress(play));
    return true;
  };
  return { before: sheet, store, reasonField: <ReasonField value={reason} onChange={setReason} /> };
}

export function EditSheet({ play }: { play: Play }): JSX.Element {
  const { before, store, reasonField } = useEdit(play);
  const kept = useUnsaved<Partial<Fields & { about: string }>>(play, "fields");
  const [typed, setTyped] = kept;
  const about = typed?.about ?? before.about;
  const submit = async (fields: Fields) => {
    const text = cleanText(about);
    if (await store(fields, ...(text === before.about ? [] : [describing(text)]))) setTyped();
  };
  return (
    <div class="stack one-column">
      <Title text={builderWords.editTitle} back={characterAddress(play)} />
      <SheetForm
        initial={fieldsOf(before)}
        settings={play.game.settings}
        author="referee"
        submit={words.store}
        kept={kept}
        onSubmit={submit}
      >
        <LongText
          label={abilityWords.about}
          value={about}
          onInput={(about) => setTyped({ ...typed, about })}
        />
        {reasonField}
      </SheetForm>
    </div>
  );
}
