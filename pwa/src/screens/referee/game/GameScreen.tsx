import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hasPrices } from "../../../app/character";
import { useOnce, useStored } from "../../../app/hooks";
import { record } from "../../../app/phone";
import { useUnsaved } from "../../../app/unsaved";
import { type Draft, ofKind } from "../../../rules/changes";
import type { Game } from "../../../rules/game";
import { keysOf } from "../../../rules/tables";
import { gameOf, type Ledger } from "../../../store/ledger";
import { cleanText, LONGEST } from "../../../ui/builder/fields";
import { RuleSettings } from "../../../ui/settings/RuleSettings";
import { Form } from "../../../ui/widgets/Form";
import { TextField } from "../../../ui/widgets/TextField";
import { Title } from "../../../ui/widgets/Title";
import { settingsWords } from "../../../words/settings/words";
import { words } from "../../../words/words";
import { LongText } from "../LongText";
import type { RefereeProps } from "../props";
import { EventFields } from "../season/EventFields";
import { rulingWords } from "../season/words";
import { OnServer } from "../steps/OnServer";
import { refereeWords } from "../words";

/** Text being typed, and the sets that its author could see on starting: it replaces no others. */
type Typing = Partial<Record<"name" | "house_rules", { text: string; replaces: string[] }>>;

function setsOf(typing: Typing, game: Game): Draft<"set">[] {
  return keysOf(typing).flatMap((field) => {
    const { text = "", replaces } = typing[field] ?? {};
    const value = cleanText(text);
    // A game keeps a name.
    const changed = value !== game[field] && (value || field !== "name");
    return changed ? [{ kind: "set", data: { field, value, replaces } }] : [];
  });
}

function GameTexts({ game, ledger }: { game: Game; ledger: Ledger }): JSX.Element {
  const [typing = {}, setTyping] = useUnsaved<Typing>(ledger, "texts");
  const once = useOnce();
  const type = (field: keyof Typing, text: string) => {
    const seen = ofKind(ledger.changes, "set").filter(({ data }) => data.field === field);
    const replaces = typing[field]?.replaces ?? seen.map(({ id }) => id);
    setTyping({ ...typing, [field]: { text, replaces } });
  };
  const sets = setsOf(typing, game);
  const store = useRef(async () => {});
  store.current = () =>
    once(async () => {
      if (!sets.length || (await record(ledger, ...sets))) setTyping();
    });
  // The settings below are stored at once, so leaving the screen stores the texts too.
  useEffect(() => () => void store.current(), []);
  return (
    <Form class="card stack" onSubmit={() => store.current()}>
      <TextField
        label={refereeWords.gameName}
        required
        maxLength={LONGEST.name}
        value={typing.name?.text ?? game.name}
        onInput={(text) => type("name", text)}
      />
      <LongText
        label={refereeWords.houseRules}
        rows={8}
        value={typing.house_rules?.text ?? game.house_rules}
        onInput={(text) => type("house_rules", text)}
      />
      <small>{refereeWords.houseRulesHint}</small>
      <button type="submit" class="primary" disabled={!sets.length}>
        {sets.length ? words.store : refereeWords.recorded}
      </button>
    </Form>
  );
}

/** `#/referee/game`: the game's name, house rules and settings. */
export function GameScreen(props: RefereeProps): JSX.Element {
  const { join, game } = props;
  const ledger = useStored((tx) => tx.ledger(gameOf({ join: join.id })));
  return (
    <>
      <Title text={refereeWords.more.game[0]} back="/referee/more" />
      {ledger && (
        <div class="columns">
          <GameTexts {...{ game, ledger }} />
          <section class="card stack">
            <h2>{settingsWords.rules}</h2>
            <p class="soft">{settingsWords.past}</p>
            <RuleSettings join={join.id} settings={game.settings} editable />
          </section>
          <section class="card stack">
            <h2>{rulingWords.season}</h2>
            <EventFields key={game.event} {...props} event={game.event} />
            {hasPrices(game) && (
              <RuleSettings join={join.id} settings={game.settings} editable season />
            )}
          </section>
          <OnServer {...props} />
        </div>
      )}
    </>
  );
}
