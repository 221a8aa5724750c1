import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { asEffect, rolling, savingFirst } from "../../../app/abilities";
import { available } from "../../../app/amounts";
import { recordBare } from "../../../app/bare";
import { playOf } from "../../../app/character";
import { wardsAgainst } from "../../../app/effects";
import { useStored } from "../../../app/hooks";
import { save } from "../../../app/phone";
import { goInstead } from "../../../app/route";
import { useUnsaved } from "../../../app/unsaved";
import { rollData } from "../../../rules/resistances";
import type { Danger } from "../../../rules/tables";
import { gameOf } from "../../../store/ledger";
import { rollDie } from "../../../store/random";
import { EffectChoice } from "../../../ui/roll/EffectChoice";
import { Icon } from "../../../ui/widgets/Icon";
import { Title } from "../../../ui/widgets/Title";
import { conditionWords } from "../../../words/conditions/words";
import { rollWords } from "../../../words/roll/words";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { groupAddress, loadVictims, npcScore } from "./victims";
import { eventWords } from "./words";

type Props = RefereeProps & { danger: Danger; victims: string[] };

/** Each victim's score and saves, then the one tap that rolls for all of them. */
export function GroupRoll({ join, game, danger, victims }: Props): JSX.Element | null {
  const characters = useStored((tx) => loadVictims(tx, join.id, victims), victims.join());
  const place = gameOf({ join: join.id });
  const [effectId, setEffectId] = useUnsaved<string>(place, "effect");
  const [declared = {}, setDeclared] = useUnsaved<Record<string, boolean>>(place, "saves");
  const busy = useRef(false);
  if (!characters) return null;
  const named = game.grimoire.entries.filter((each) => each.danger === danger);
  const entry = named.find(({ id }) => id === effectId);
  const effect = entry && asEffect(entry, danger);
  const dead: string[] = [];
  const immune: string[] = [];
  const warded: string[] = [];
  const rows = victims.flatMap((id, index) => {
    const loaded = characters[index];
    const play = npcScore(id) === undefined ? playOf(loaded) : null;
    if (play?.sheet.status.startsWith("dead")) {
      dead.push(play.sheet.name);
      return [];
    }
    const { holding: ward, usable = [] } = play ? wardsAgainst(play, danger) : {};
    if (play && ward && !ward.effect) {
      immune.push(`${play.sheet.name} (${ward.name})`);
      return [];
    }
    // A ward that costs something is its bearer's to use.
    const offered = ward ?? usable[0];
    if (play && offered) warded.push(`${play.sheet.name} (${offered.name})`);
    const score = play ? play.sheet.scores[danger] : npcScore(id);
    const saves = play && effect?.save !== false ? available(play, { of: "saves" }) : 0;
    return score === undefined
      ? []
      : [{ id, play, score, saves, saving: saves > 0 && !!declared[id] }];
  });

  const roll = async () => {
    if (busy.current) return;
    busy.current = true;
    // The dice are thrown outside the transaction, which may run twice.
    const thrown = rows.map((row) => {
      const exposure = { danger, score: row.score, effect };
      return { ...row, data: rollData(exposure, [rollDie(), rollDie()], rollDie(), game.settings) };
    });
    const rolls = await save(async (tx) => {
      const stored = [];
      for (const { id, play, saving, data } of thrown) {
        const [change] = await (play
          ? tx.record(
              play,
              ...(saving ? savingFirst(play, danger, entry) : rolling(play, data, entry)),
            )
          : recordBare(tx, { kind: "roll", data }));
        stored.push(`${id}.${change?.id}`);
      }
      return stored;
    });
    busy.current = !!rolls;
    if (!rolls) return;
    setEffectId();
    setDeclared();
    goInstead(groupAddress("result", ...rolls));
  };

  return (
    <>
      <Title text={words.fields[danger]} back={groupAddress("pick", danger, ...victims)} />
      <EffectChoice named={named} effect={effect} onChange={setEffectId} />
      <ul class="tiles play">
        {rows.map(({ id, play, score, saves, saving }, index) => (
          <li key={index} class="card row">
            <span class="grow">
              <b>{play?.sheet.name ?? eventWords.npc}</b>{" "}
              <small>
                {rollWords.score} {score}
              </small>
            </span>
            {saves > 0 && (
              <button
                type="button"
                aria-pressed={saving}
                onClick={() => setDeclared({ ...declared, [id]: !saving })}
              >
                {saving && "✓ "}
                {words.save} ({saves})
              </button>
            )}
          </li>
        ))}
      </ul>
      {dead.length > 0 && <p class="note">{eventWords.deadLeftOut(dead.join(", "))}</p>}
      {immune.length > 0 && (
        <p class="note">{words.labelled(rollWords.noRollNeeded, immune.join(", "))}</p>
      )}
      {warded.length > 0 && <p class="note">{eventWords.mayWard(warded.join(", "))}</p>}
      {effect?.save === false && <p class="note">{rollWords.noSave}</p>}
      {rows.some(({ saves }) => saves) && (
        <p class="note">{words.labelled(words.save, conditionWords.saveScope)}</p>
      )}
      <button type="button" class="primary throw" disabled={!rows.length} onClick={roll}>
        <Icon name="roll" />
        {rollWords.roll}
      </button>
    </>
  );
}
