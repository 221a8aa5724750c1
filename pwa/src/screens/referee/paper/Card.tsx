import type { JSX } from "preact";
import { entriesOf, isDaily, levelOf } from "../../../app/amounts";
import type { Play } from "../../../app/character";
import { joinLink } from "../../../app/route";
import { groupedCode } from "../../../exchange/codes";
import type { Entry } from "../../../rules/changes";
import { derive } from "../../../rules/characteristics";
import type { Game } from "../../../rules/game";
import { keyOf, modified, total } from "../../../rules/modifiers";
import { criticalDoubles, odds } from "../../../rules/resistances";
import type { Sheet } from "../../../rules/sheet";
import type { Pool } from "../../../rules/tables";
import { CHARACTERISTICS, DANGERS, tables } from "../../../rules/tables";
import { endText } from "../../../ui/conditions/Countdown";
import { Arms } from "../../../ui/widgets/Arms";
import { Emblem } from "../../../ui/widgets/Emblem";
import { Icon } from "../../../ui/widgets/Icon";
import { QrCode } from "../../../ui/widgets/QrCode";
import { abilityWords } from "../../../words/abilities/words";
import { bagWords } from "../../../words/bag/words";
import { byName } from "../../../words/byName";
import { conditionName } from "../../../words/conditionName";
import { conditionWords } from "../../../words/conditions/words";
import { grappleWords } from "../../../words/grapple/words";
import { entryGist, itemsText, modifierText } from "../../../words/grimoire/entryText";
import { grimoireWords } from "../../../words/grimoire/words";
import { dotted } from "../../../words/lists";
import { gist } from "../../../words/roll/gist";
import { MINUTE, span } from "../../../words/time";
import { words } from "../../../words/words";
import { gaugesOf } from "../character/Pools";
import { carriesOver } from "../event/afflictions";
import { briefRemedies } from "../remedies";
import { refereeWords } from "../words";
import { paperWords } from "./words";

/** A larger pool gets a line to write on. */
const MOST_BOXES = 15;

interface Props {
  sheet: Sheet;
  game: Game;
}

const boxes = (count: number) =>
  count > MOST_BOXES ? <u /> : Array.from({ length: count }, (_, n) => <i key={n} />);

/** Its value with passives, and with no passing bonus. */
const steady = ({ bonuses }: Sheet, of: string, base: number) =>
  modified(
    of,
    base,
    bonuses.filter(({ effect }) => !effect),
  );

function Pools({ sheet, game: { settings, grimoire } }: Props): JSX.Element {
  return (
    <div class="boxes">
      {gaugesOf(settings, sheet.counters).map((gauge) => {
        const { of, counter, name } = gauge;
        const { current = 0, max: size = 0 } = levelOf(sheet, gauge) ?? {};
        const max =
          size === null
            ? null
            : size -
              total(
                keyOf(gauge),
                sheet.bonuses.filter(({ effect }) => effect),
              );
        const { refill, lost_first } = grimoire.counters.find(({ id }) => id === counter) ?? {};
        const daily = of === "counter" ? refill === "daily" : isDaily(of as Pool);
        // What never refills is printed as it stands.
        const lasting = refill === "never" || max === null;
        return (
          max !== 0 && (
            <p key={keyOf(gauge)}>
              <b>
                {name}&nbsp;{lasting ? current : max}
                {lasting && max && `/${max}`}
              </b>{" "}
              {lasting ? <u /> : boxes(max)}{" "}
              {daily && <span>{words.refill(words.clock(settings.refill_hour, "00"))}</span>}
              {(refill === "fight" || refill === "rest") && (
                <span>{grimoireWords.moments[refill]}</span>
              )}
              {lost_first && <span>({words.lostFirst(name)})</span>}
            </p>
          )
        );
      })}
    </div>
  );
}

/** Uses that outlive the event are printed as they stand, and the others full. */
function usesLeft(sheet: Sheet, { id: entry, uses }: Entry): number {
  const lasting = uses?.refill === "never" || uses?.refill === "period";
  return (lasting ? levelOf(sheet, { of: "uses", entry })?.current : uses?.max) ?? 0;
}

/** What the character knows, and the curses that it bears. */
function Belongings({ play }: { play: Play }): JSX.Element {
  const { sheet } = play;
  const { counters, conditions, effects, items } = sheet;
  const entries = byName(entriesOf(play)).filter((e) => !e.item || entryGist(e, counters));
  const lasting = [...conditions.filter(carriesOver), ...effects.filter((c) => !c.deadline)];
  return (
    <>
      {entries.length > 0 && (
        <p class="known">
          {entries.map((entry) => (
            <span key={entry.id}>
              <Emblem category={entry.category} danger={entry.danger} />
              <b>{entry.name}</b> {boxes(usesLeft(sheet, entry))}{" "}
              {dotted(
                sheet.type === "npc" && entry.call && abilityWords.quoted(entry.call),
                entryGist(entry, counters),
              ).replace(/.+/, "($&) ")}
            </span>
          ))}
        </p>
      )}
      {items.length > 0 && <p>{words.labelled(bagWords.bag, itemsText(...items))}</p>}
      {lasting.map((c) => (
        <p key={c.id}>
          <b>{conditionName(c)}</b>{" "}
          {dotted(
            c.entry?.modifiers?.map((each) => modifierText(each, counters)).join(", "),
            endText(c, play.now),
          )}
        </p>
      ))}
    </>
  );
}

function Resistances({ sheet, game: { settings } }: Props): JSX.Element {
  return (
    <>
      {DANGERS.map((danger) => (
        <div key={danger} class="resistance">
          <h3>
            <span>{words.fields[danger]}</span> <Icon name={danger} />{" "}
            <b>{steady(sheet, danger, sheet[danger])}</b>
          </h3>
          <div>
            {odds(steady(sheet, danger, sheet[danger]), settings.criticals).map(([outcome]) => {
              const { holds, remedies } = tables.effects[danger][outcome];
              return (
                holds && (
                  <p key={outcome}>
                    <b>
                      {words.labelled(
                        outcome === "partial"
                          ? paperWords.partial
                          : conditionWords.outcomes[outcome],
                        gist({ danger }, outcome),
                      )}
                      .
                    </b>{" "}
                    {briefRemedies(remedies)}.
                  </p>
                )
              );
            })}
          </div>
        </div>
      ))}
    </>
  );
}

function reminders({ sheet, game: { settings, house_rules } }: Props): string {
  const { steps_per_point, hands } = tables.grapple;
  const bleedOut = settings.bleed_out_minutes;
  return [
    paperWords.grapple(steps_per_point, settings.pool_cap),
    ...(["snatch", "restrain"] as const).map(
      (action) =>
        `${words.labelled(grappleWords.actions[action], grappleWords.hands(hands[action]))}.`,
    ),
    paperWords.tie[settings.tie],
    sheet.pools.saves.max && paperWords.save(settings.save_after_roll),
    paperWords.unconscious(bleedOut ? span(bleedOut * MINUTE) : ""),
    house_rules.trim() && paperWords.houseRules,
  ]
    .filter(Boolean)
    .join(" ");
}

interface CardProps {
  play: Play;
  code: string | undefined;
  /** A monster's still code, in place of the one that opens the sheet. */
  monster: string | undefined;
}

/** Enough to play from with a pencil and two dice. It shows full pools, and no passing bonus. */
export function Card({ play, code, monster }: CardProps): JSX.Element {
  const { sheet, game } = play;
  const { name, type, player, group } = sheet;
  return (
    <article aria-label={name} data-character={play.character}>
      <div class="bearer">
        <div>
          <p class="game">{game.name}</p>
          <header>
            <Arms name={name} group={group} />
            <h2 style={{ fontSize: `${Math.min(2, 10 / Math.sqrt(name.length))}em` }}>{name}</h2>
          </header>
          <p>{dotted(type === "npc" && words.types.npc, player, group)}</p>
          <strong lang="fr">
            Lutte {steady(sheet, "grapple", derive(sheet, game.settings).grapple)}
          </strong>
          <p>{CHARACTERISTICS.map((each) => `${words.fields[each]} ${sheet[each]}`).join(" · ")}</p>
        </div>
        {monster ? (
          <figure>
            <QrCode text={monster} label={refereeWords.monster} binary />
            <p>{paperWords.scanIt}</p>
          </figure>
        ) : (
          <figure>
            {code && <QrCode text={joinLink(code)} label={groupedCode(code)} />}
            <code>{code ? groupedCode(code) : paperWords.noCode}</code>
            <p>{location.host}</p>
          </figure>
        )}
      </div>
      <Pools {...play} />
      <Belongings play={play} />
      <p>
        {paperWords.rule(span(game.settings.turn_seconds * 1000))}{" "}
        {game.settings.criticals && paperWords.criticals(...criticalDoubles())}
      </p>
      <Resistances {...play} />
      <p>{reminders(play)}</p>
    </article>
  );
}
