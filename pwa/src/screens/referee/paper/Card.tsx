import type { JSX } from "preact";
import { isDaily } from "../../../app/pools";
import { joinLink } from "../../../app/route";
import { groupedCode } from "../../../exchange/codes";
import type { Game } from "../../../rules/game";
import { criticalDoubles, odds } from "../../../rules/resistances";
import type { Sheet } from "../../../rules/sheet";
import { CHARACTERISTICS, DANGERS, POOLS, tables } from "../../../rules/tables";
import { Icon } from "../../../ui/widgets/Icon";
import { QrCode } from "../../../ui/widgets/QrCode";
import { grappleWords } from "../../../words/grapple/words";
import { gist } from "../../../words/roll/gist";
import { MINUTE, span } from "../../../words/time";
import { words } from "../../../words/words";
import { briefRemedies } from "../remedies";
import { paperWords } from "./words";

/** A larger pool gets a line to write on. */
const MOST_BOXES = 15;

interface Props {
  sheet: Sheet;
  game: Game;
}

function Pools({ sheet, game: { settings } }: Props): JSX.Element {
  const shown = POOLS.filter((pool) => pool !== "techniques" || settings.show_techniques);
  return (
    <div class="boxes">
      {shown.map((pool) => {
        const { max } = sheet.pools[pool];
        return (
          <p key={pool}>
            <b>
              {words.pools[pool]} {max}
            </b>{" "}
            {max > MOST_BOXES ? <u /> : Array.from({ length: max }, (_, n) => <i key={n} />)}{" "}
            {max > 0 && isDaily(pool) && (
              <span>{words.refill(words.clock(settings.refill_hour, "00"))}</span>
            )}
          </p>
        );
      })}
    </div>
  );
}

function Resistances({ sheet, game: { settings } }: Props): JSX.Element {
  return (
    <>
      {DANGERS.map((danger) => (
        <div key={danger} class="resistance">
          <h3>
            <span>{words.fields[danger]}</span> <Icon name={danger} /> <b>{sheet[danger]}</b>
          </h3>
          <div>
            {odds(sheet[danger], settings.criticals).map(([outcome]) => {
              const { holds, remedies } = tables.effects[danger][outcome];
              return (
                holds && (
                  <p key={outcome}>
                    <b>
                      {words.labelled(
                        outcome === "partial" ? paperWords.partial : words.outcomes[outcome],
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

/** Enough to play from with a pencil and two dice. It shows full pools, whatever has been spent. */
export function Card({ code, ...props }: Props & { code: string | undefined }): JSX.Element {
  const { sheet, game } = props;
  const { name, type, player, group } = sheet;
  return (
    <article aria-label={name}>
      <div class="bearer">
        <div>
          <p>{game.name}</p>
          <h2 style={{ fontSize: `${Math.min(2, 10 / Math.sqrt(name.length))}em` }}>{name}</h2>
          <p>{[type === "npc" && words.types.npc, player, group].filter(Boolean).join(" · ")}</p>
          <strong lang="fr">Lutte {sheet.grapple}</strong>
          <p>{CHARACTERISTICS.map((each) => `${words.fields[each]} ${sheet[each]}`).join(" · ")}</p>
        </div>
        <figure>
          {code && <QrCode text={joinLink(code)} label={groupedCode(code)} />}
          <code>{code ? groupedCode(code) : paperWords.noCode}</code>
          <p>{location.host}</p>
        </figure>
      </div>
      <Pools {...props} />
      <p>
        {paperWords.rule(span(game.settings.turn_seconds * 1000))}{" "}
        {game.settings.criticals && paperWords.criticals(...criticalDoubles())}
      </p>
      <Resistances {...props} />
      <p>{reminders(props)}</p>
    </article>
  );
}
