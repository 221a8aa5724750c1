import "./character.css";
import type { JSX } from "preact";
import { hasSeason, loadCharacter, type Play } from "../../../app/character";
import { usePlay, useStored } from "../../../app/hooks";
import { refunding } from "../../../app/requests";
import { CHARACTERISTICS } from "../../../rules/tables";
import { Guard, NoSheet } from "../../../ui/frame/Fault";
import { Log } from "../../../ui/log/Log";
import { History } from "../../../ui/season/History";
import { DangerButtons } from "../../../ui/sheet/DangerButtons";
import { Arms } from "../../../ui/widgets/Arms";
import { Title } from "../../../ui/widgets/Title";
import { abilityWords } from "../../../words/abilities/words";
import { bagWords } from "../../../words/bag/words";
import { byName } from "../../../words/byName";
import { itemsText } from "../../../words/grimoire/entryText";
import { words } from "../../../words/words";
import { CodeCard } from "../access/CodeCard";
import { startRoll } from "../event/victims";
import type { RefereeProps } from "../props";
import { RulingForm } from "../RulingForm";
import { Approval, CharacterItems, isDeath } from "../review/ItemCard";
import { useReview } from "../review/useReview";
import { CheckIn } from "../roster/CheckIn";
import { Details, detailsOf } from "../roster/Details";
import { Badges, playerNews, whoPlays } from "../roster/MemberLink";
import { MissingSheet } from "../roster/MissingSheet";
import { characterAddress, type Member } from "../roster/members";
import { refereeWords } from "../words";
import { AdvanceSheet } from "./AdvanceSheet";
import { CharacterActions, giveLink, link, printLink, SheetActions } from "./CharacterActions";
import { Grant } from "./Grant";
import { Notes } from "./Notes";
import { Rulings } from "./Rulings";
import { EditSheet, NewScreen } from "./SheetForms";

/** Who it is and how it fares. Long notes may push the rulings down, so a button leads there. */
function State({ play, roster }: { play: Play; roster: Member[] }): JSX.Element {
  const member = roster.find(({ character }) => character === play.character);
  const { sheet, now } = play;
  const notes = [
    play.outdated && words.needsUpdate,
    sheet.archived && words.archived,
    play.ledger.rejected.length > 0 && words.turnedDown,
  ];
  return (
    <>
      <Title text={sheet.name} back="/referee">
        {sheet.conditions.length > 0 && (
          <button
            type="button"
            class="quiet"
            onClick={() => document.querySelector(".rulings")?.scrollIntoView()}
          >
            {refereeWords.rulings}
          </button>
        )}
      </Title>
      <div class="row standing">
        <Arms name={sheet.name} group={sheet.group} />
        <div class="grow state">
          <p>{whoPlays(sheet)}</p>
          {member && (
            <p>
              <Badges member={member} /> <small>{playerNews(member, now)}</small>
            </p>
          )}
        </div>
        {member && <CheckIn member={member} />}
      </div>
      {member && <Details member={member} details={detailsOf(roster)} />}
      <div class="row seldom">
        {link(`/handover/ruling/${play.character}`, words.showPlayer)}
        {giveLink(play)}
      </div>
      {notes.filter(Boolean).map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}

function Values({ play }: { play: Play }): JSX.Element {
  const { sheet } = play;
  const known = byName(sheet.abilities)
    .map(({ name }) => name)
    .join(", ");
  return (
    <section class="card stack">
      <p class="row">
        <b class="call" lang="fr">
          Lutte <span class="figure">{sheet.grapple}</span>
        </b>
        {CHARACTERISTICS.map((name) => (
          <small key={name}>
            {words.fields[name]} {sheet[name]}
          </small>
        ))}
      </p>
      {sheet.about && <p class="prose soft">{sheet.about}</p>}
      {known && <p>{words.labelled(abilityWords.abilities, known)}</p>}
      {sheet.items.length > 0 && <p>{words.labelled(bagWords.bag, itemsText(...sheet.items))}</p>}
      <CharacterActions play={play} />
      <section aria-label={words.resistances}>
        <fieldset disabled={sheet.status.startsWith("dead")}>
          <legend>{refereeWords.rollFor}</legend>
          <DangerButtons
            scores={sheet.scores}
            onPick={(danger) => startRoll(play.join, "roll", danger, play.character)}
          />
        </fieldset>
      </section>
    </section>
  );
}

function Overview({ play, roster }: { play: Play; roster: Member[] }): JSX.Element {
  const { sheet } = play;
  const review = useReview(
    play,
    roster.find(({ character }) => character === play.character),
  );
  // The rulings themselves ask about a death.
  const items = sheet.archived ? [] : review.filter((item) => !isDeath(item));
  // Only the approval comes first: other items must not push a countdown off the screen.
  const others = items.filter(({ kind }) => kind !== "approval");
  return (
    <>
      <State {...{ play, roster }} />
      <RulingForm place={play}>
        {(rule, reasonField) => (
          <div class="columns character">
            <div class="stack">
              {!sheet.approved && !sheet.archived && <Approval {...{ play, rule }} />}
              <Notes play={play} />
              <Rulings {...{ play, rule }}>{reasonField}</Rulings>
              <CharacterItems items={others} {...{ play, rule }} />
            </div>
            <div class="stack">
              <Values play={play} />
              <SheetActions {...{ play, rule }} />
              {hasSeason(play.game) && (
                <details>
                  <summary>{abilityWords.history}</summary>
                  <div class="stack">
                    <History
                      play={play}
                      onRefund={(request) => rule(play, ...refunding(play, request))}
                    />
                  </div>
                </details>
              )}
              <section class="card stack">
                <h2>{words.log}</h2>
                <Log loaded={play} />
              </section>
            </div>
          </div>
        )}
      </RulingForm>
    </>
  );
}

function CharacterCode({ play }: { play: Play }): JSX.Element {
  return (
    <div class="stack one-column">
      <Title text={play.sheet.name} back={characterAddress(play)}>
        {play.sheet.present && <span class="badge">✓ {refereeWords.present}</span>}
      </Title>
      <CodeCard ledger={play.ledger} />
      <div class="grid">
        {giveLink(play)}
        {printLink(play)}
        {link("/referee", refereeWords.backToRoster)}
      </div>
    </div>
  );
}

/** `#/referee/character/<id>`, alone or with `/advance`, `/edit`, `/copy` or `/code`. */
export function CharacterScreen(props: RefereeProps): JSX.Element | null {
  const [character = "", step] = props.path;
  const loaded = useStored(
    (tx) => loadCharacter(tx, { join: props.join.id, character }),
    character,
  );
  const play = usePlay(loaded);
  if (!loaded) return null;
  if (!play) {
    return (
      <>
        <Title text={words.tabs.sheet} back="/referee" />
        {loaded.fault ? (
          <>
            <NoSheet loaded={loaded} />
            {link(`/referee/erase/${character}`, refereeWords.erase)}
            <Guard>
              <Log loaded={loaded} />
            </Guard>
          </>
        ) : (
          <>
            <p class="card">{refereeWords.notFound}</p>
            <MissingSheet />
          </>
        )}
      </>
    );
  }
  if (step === "advance") return <AdvanceSheet play={play} />;
  if (step === "edit") return <EditSheet play={play} />;
  if (step === "copy") return <NewScreen {...props} model={play} />;
  if (step === "grant") return <Grant {...props} ids={[character]} back={characterAddress(play)} />;
  if (step === "code") return <CharacterCode play={play} />;
  return <Overview play={play} roster={props.roster} />;
}
