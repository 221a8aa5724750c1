import "../../ui/sheet/foot.css";
import type { JSX } from "preact";
import { levelOf } from "../../app/amounts";
import type { Play } from "../../app/character";
import { hasSeason, mayEdit, mayLearn } from "../../app/character";
import { CHARACTERISTICS } from "../../rules/tables";
import { LOCAL } from "../../store/ledger";
import { LastUsed } from "../../ui/abilities/Abilities";
import { onDemand } from "../../ui/frame/onDemand";
import { Notes } from "../../ui/sheet/Notes";
import { PoolTile, type Tile, tilesOf } from "../../ui/sheet/PoolTile";
import { Arms } from "../../ui/widgets/Arms";
import { Icon } from "../../ui/widgets/Icon";
import { RichText } from "../../ui/widgets/RichText";
import { abilityWords } from "../../words/abilities/words";
import { dotted } from "../../words/lists";
import { words } from "../../words/words";
import { Moments } from "./Moments";

const Returned = onDemand(async () => (await import("../../ui/season/Returned")).Returned);

/** The arms, the characteristics, the counters that only referees move, and the description. */
function Identity({
  play: { sheet, join, game },
  locked,
}: {
  play: Play;
  locked: Tile[];
}): JSX.Element {
  const { name, group, about } = sheet;
  // A newcomer's own sheet has seen no event start.
  const event = Math.max(sheet.event, game.event);
  const where = dotted(group, join !== LOCAL && words.event(event));
  return (
    <section class="card stack identity" aria-label={abilityWords.about}>
      <div class="row">
        <Arms name={name} group={group} />
        <div class="grow">
          {!!where && <b>{where}</b>}
          <dl>
            {CHARACTERISTICS.map((each) => (
              <div key={each}>
                <dt class="soft">{words.fields[each]}</dt>
                <dd class="figure">{sheet[each]}</dd>
              </div>
            ))}
            {locked.map((tile) => {
              const { current, max = null } = levelOf(sheet, tile) ?? {};
              return (
                <div key={tile.counter}>
                  <dt class="soft">{tile.label}</dt>
                  <dd class="figure">
                    <output aria-label={tile.label}>
                      {max === null ? current : `${current}/${max}`}
                    </output>
                  </dd>
                </div>
              );
            })}
          </dl>
        </div>
      </div>
      {!!about && <RichText text={about} />}
    </section>
  );
}

function Links({ play }: { play: Play }): JSX.Element {
  const link = (address: string, text: string, path: string) => (
    <a class="button tall" href={`#/${address}`}>
      <Icon path={path} />
      {text}
    </a>
  );
  return (
    <div class="sheet-links">
      {link("scan", words.scan, "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m4-3h8")}
      {play.join !== LOCAL &&
        link(
          "handover",
          play.referee ? words.showPlayer : words.showReferee,
          "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h3v3h3v3m-6 0h2m4-6h.01",
        )}
      {link(
        "log",
        words.log,
        "M7 4h12v14a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-2h3zM7 16h8v2M11 8h4m-4 4h4",
      )}
      {play.join !== LOCAL &&
        hasSeason(play.game) &&
        link("history", abilityWords.history, "M12 7v5l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0")}
      {mayEdit(play) &&
        link("characters/edit", words.edit, "M20 4C11 4 7 9 7 17c8 0 12-4 13-13zM4 20l9-9")}
    </div>
  );
}

/** It comes after the first paint, below all that was drawn, so that nothing jumps. */
export function SheetFoot({ play }: { play: Play }): JSX.Element {
  const { sheet } = play;
  const { others } = tilesOf(play);
  const playable = others.filter(({ locked }) => !locked);
  return (
    <>
      <Moments play={play} />
      <LastUsed play={play} />
      {(sheet.returned || sheet.requests.some(({ state }) => state === "returned")) && (
        <Returned play={play} />
      )}
      <Notes play={play} />
      {playable.length > 0 && (
        <div class="grid pools">
          {playable.map((tile) => (
            <PoolTile key={tile.counter ?? tile.of} play={play} {...tile} />
          ))}
        </div>
      )}
      {mayLearn(play) && (
        <a class={`button play${sheet.approved ? "" : " primary"}`} href="#/learn">
          {abilityWords.learn}
        </a>
      )}
      <Links play={play} />
      <Identity play={play} locked={others.filter(({ locked }) => locked)} />
    </>
  );
}
