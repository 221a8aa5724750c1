import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recordBare } from "../../app/bare";
import type { Play } from "../../app/character";
import { useOnce } from "../../app/hooks";
import { inOneRedraw, phone, record, save } from "../../app/phone";
import { adjustment } from "../../app/pools";
import { goInstead } from "../../app/route";
import type { Draft } from "../../rules/changes";
import { rollData } from "../../rules/resistances";
import { type Danger, SCORES } from "../../rules/tables";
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

/** The odds, then the one tap that rolls. `play` is null for a bare score. */
export function PrepareRoll({ play, danger }: { play: Play | null; danger: Danger }): JSX.Element {
  const { settings, effects } = phone.game;
  const [bareScore, setBareScore] = useState(settings.starting_score);
  const [effectId, setEffectId] = useState("");
  const [entering, setEntering] = useState(false);
  const once = useOnce();
  const named = effects.filter((each) => each.danger === danger);
  const effect = named.find(({ id }) => id === effectId);
  const exposure = { danger, effect, score: play ? play.sheet[danger] : bareScore };
  const saves = play?.sheet.pools.saves.current ?? 0;

  const store = async (draft: Draft) => {
    const stored = await (play ? record(play, draft) : save((tx) => recordBare(tx, draft)));
    if (stored?.[0]) goInstead(`/roll/result/${stored[0].id}${play ? "" : "/bare"}`);
  };
  const commit = (draft: Draft) => once(() => inOneRedraw(() => store(draft)));
  const roll = (dice: [number, number], face: number, entered?: true) =>
    commit({ kind: "roll", data: { ...rollData(exposure, dice, face, settings), entered } });

  return (
    <>
      <Title text={words.fields[danger]} back={play || !phone.playing ? "/roll" : "/roll/bare"} />
      {!entering && (
        <div class="exposure">
          <Icon name={danger} />
          <p>
            <small>{play?.sheet.name ?? rollWords.bare}</small>
            <b>
              {rollWords.score} {exposure.score}
            </b>
          </p>
        </div>
      )}
      <div class="stack play">
        {!play && (
          <Choice
            label={rollWords.score}
            options={SCORES}
            value={bareScore}
            onChange={setBareScore}
          />
        )}
        <EffectChoice named={named} effect={effect} onChange={setEffectId} />
      </div>
      {entering ? (
        <div class="stack" key="enter">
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
        <div class="stack" key="roll">
          <Odds exposure={exposure} criticals={settings.criticals} />
          {play && saves > 0 && effect?.save !== false && (
            <SaveButton
              left={saves}
              onSave={() => commit(adjustment(play, "saves", -1, { danger }))}
            />
          )}
          {saves > 0 && effect?.save === false && <p class="note">{rollWords.noSave}</p>}
          <button
            type="button"
            class="primary throw"
            onClick={() => roll([rollDie(), rollDie()], rollDie())}
          >
            <Icon name="roll" />
            {rollWords.roll}
          </button>
          <button type="button" class="play" onClick={() => setEntering(true)}>
            {rollWords.enter}
          </button>
        </div>
      )}
    </>
  );
}
