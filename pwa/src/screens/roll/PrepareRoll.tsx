import "../../ui/widgets/tray.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asEffect, rolling, savingFirst } from "../../app/abilities";
import { available } from "../../app/amounts";
import { recordBare } from "../../app/bare";
import type { Play } from "../../app/character";
import { wardsAgainst } from "../../app/effects";
import { useOnce } from "../../app/hooks";
import { fromOffer } from "../../app/items";
import { inOneRedraw, phone, record, save } from "../../app/phone";
import { goInstead } from "../../app/route";
import { now } from "../../app/time";
import type { Offer } from "../../exchange/offers";
import { rollData } from "../../rules/resistances";
import { type Danger, SCORES, tables, VALUES } from "../../rules/tables";
import type { Prepared } from "../../store/ledger";
import { rollDie } from "../../store/random";
import { SaveButton } from "../../ui/conditions/SaveButton";
import { EffectChoice } from "../../ui/roll/EffectChoice";
import { Choice } from "../../ui/widgets/Choice";
import { Icon } from "../../ui/widgets/Icon";
import { Title } from "../../ui/widgets/Title";
import { rollWords } from "../../words/roll/words";
import { words } from "../../words/words";
import { EnterDice } from "./EnterDice";
import { Odds } from "./Odds";
import { Incoming } from "./Receive";
import { Wards } from "./Wards";

/** Why a character has no save, which is the case of every starting character. */
function whyNoSave({ game, sheet }: Play): string | false {
  const { save_sources, values } = tables.characteristics;
  const sources = save_sources[game.settings.saves_from].map((name) => words.fields[name]);
  const needed = VALUES.find((value) => (values[value]?.saves ?? 0) + sheet.saves_bonus > 0);
  return !!sources.length && !!needed && rollWords.neverSaves(sources.join(words.or), needed);
}

interface Props {
  /** Null for a bare score. */
  play: Play | null;
  danger: Danger;
  /** Without it, the entry is chosen here. */
  offer?: Offer;
}

/** The odds, then the one tap that rolls. */
export function PrepareRoll({ play, danger, offer }: Props): JSX.Element {
  const { settings, grimoire } = phone.game;
  const [bareScore, setBareScore] = useState(settings.starting_score);
  const [effectId, setEffectId] = useState("");
  const [entering, setEntering] = useState(false);
  const once = useOnce();
  const named = grimoire.entries.filter((each) => each.danger === danger);
  const entry = offer?.entry ?? named.find(({ id }) => id === effectId);
  const effect = entry && asEffect(entry, danger);
  const exposure = { danger, effect, score: play ? play.sheet.scores[danger] : bareScore };
  const saves = play ? available(play, { of: "saves" }) : 0;

  const store = async (drafts: Prepared[]) => {
    const stored = await (play ? record(play, ...drafts) : save((tx) => recordBare(tx, ...drafts)));
    if (stored?.[0]) goInstead(`/roll/result/${stored[0].id}${play ? "" : "/bare"}`);
  };
  const commit = (drafts: Prepared[]) =>
    once(() => inOneRedraw(() => store(fromOffer(play, offer, drafts))));
  const roll = (dice: [number, number], face: number, entered?: true) => {
    const data = { ...rollData(exposure, dice, face, settings), entered };
    // Bare rolls share one ledger, which no modifier may touch.
    const taken = play ? entry : entry && { ...entry, modifiers: undefined };
    commit(rolling(play ?? ({ game: phone.game, now: now() } as Play), data, taken, offer?.source));
  };

  return (
    <>
      <Title
        text={offer?.entry.name ?? words.fields[danger]}
        back={play || !phone.playing ? "/roll" : "/roll/bare"}
      />
      {!entering && (
        <div class="card call exposure">
          <Icon name={danger} />
          <p>
            <small>{play?.sheet.name ?? words.roll.bare}</small>
            <b class="figure">
              {rollWords.score} {exposure.score}
            </b>
          </p>
        </div>
      )}
      <div class="stack play scores">
        {!play && (
          <Choice
            label={rollWords.score}
            options={SCORES}
            value={bareScore}
            onChange={setBareScore}
          />
        )}
        {offer ? (
          <Incoming play={play} offer={offer} />
        ) : (
          <EffectChoice named={named} effect={effect} onChange={setEffectId} />
        )}
      </div>
      {entering ? (
        <div class="stack">
          <EnterDice
            exposure={exposure}
            criticals={settings.criticals}
            onDone={(dice, face) => roll(dice, face, true)}
          />
          <button type="button" class="quiet" onClick={() => setEntering(false)}>
            {words.back}
          </button>
        </div>
      ) : (
        <>
          <Odds exposure={exposure} criticals={settings.criticals} />
          {saves > 0 && effect?.save === false && <p class="note">{rollWords.noSave}</p>}
          <div class="stack tray">
            {play && <Wards play={play} danger={danger} onWard={commit} />}
            {play && saves > 0 && effect?.save !== false && (
              <SaveButton
                left={saves}
                onSave={() => commit(savingFirst(play, danger, entry, offer?.source))}
              />
            )}
            <button
              type="button"
              class={play && wardsAgainst(play, danger).holding ? "throw" : "primary throw"}
              onClick={() => roll([rollDie(), rollDie()], rollDie())}
            >
              <Icon name="roll" />
              {rollWords.roll}
            </button>
          </div>
          <button type="button" class="play" onClick={() => setEntering(true)}>
            {rollWords.enter}
          </button>
          {play && !saves && !play.sheet.pools.saves.max && <small>{whyNoSave(play)}</small>}
        </>
      )}
    </>
  );
}
