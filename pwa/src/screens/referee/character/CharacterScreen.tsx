import type { JSX } from "preact";
import { loadCharacter, type Play } from "../../../app/character";
import { usePlay, useStored } from "../../../app/hooks";
import { phone, playAs, prefer } from "../../../app/phone";
import { go } from "../../../app/route";
import { samePlace } from "../../../store/ledger";
import { Log } from "../../../ui/log/Log";
import { DangerButtons } from "../../../ui/sheet/DangerButtons";
import { SheetView } from "../../../ui/sheet/SheetView";
import { UndoLast } from "../../../ui/sheet/UndoLast";
import { Title } from "../../../ui/widgets/Title";
import { ago } from "../../../words/time";
import { words } from "../../../words/words";
import { CodeCard } from "../access/CodeCard";
import type { RefereeProps } from "../props";
import { type Rule, RulingForm } from "../RulingForm";
import { CharacterItems, isDeath } from "../review/ItemCard";
import { CheckIn } from "../roster/CheckIn";
import { whoPlays } from "../roster/MemberLink";
import { characterAddress, type Member } from "../roster/members";
import { refereeWords } from "../words";
import { Notes } from "./Notes";
import { openRulings, Rulings } from "./Rulings";
import { EditSheet, NewScreen } from "./SheetForms";

const playOn = (play: Play, address: string) => playAs(play).then(() => go(address));

const link = (address: string, label: string) => (
  <a class="button" href={`#${address}`}>
    {label}
  </a>
);

const printLink = (play: Play) =>
  link(`/referee/paper/cards/${play.character}`, refereeWords.printCard);

const giveLink = (play: Play) => link(`/handover/gift/${play.character}`, refereeWords.give);

function Actions({ play, rule }: { play: Play; rule: Rule }): JSX.Element {
  const address = characterAddress(play);
  const archived = !play.sheet.archived;
  const playing = samePlace(play, phone.playing);
  return (
    <div class="grid">
      {giveLink(play)}
      {link(`${address}/edit`, words.edit)}
      {link(`${address}/code`, refereeWords.code)}
      <button
        type="button"
        onClick={() => (playing ? prefer({ playing: undefined }) : playOn(play, "/sheet"))}
      >
        {playing ? refereeWords.stopPlaying : refereeWords.play}
      </button>
      {printLink(play)}
      {link(`${address}/copy`, refereeWords.copy)}
      <button type="button" onClick={() => rule(play, { kind: "archive", data: { archived } })}>
        {archived ? refereeWords.archive : refereeWords.unarchive}
      </button>
    </div>
  );
}

function Overview({ play, member }: { play: Play; member: Member | undefined }): JSX.Element {
  const { sheet } = play;
  // The sheet itself asks about a death.
  const items = sheet.archived ? [] : sheet.review.filter((item) => !isDeath(item));
  // Only the approval comes before the sheet: other items must not push a countdown off the screen.
  const approval = items.filter(({ kind }) => kind === "approval");
  const others = items.filter(({ kind }) => kind !== "approval");
  return (
    <>
      <Title text={sheet.name} back="/referee">
        {member && !sheet.archived && <CheckIn member={member} />}
      </Title>
      <div class="row">
        <div class="grow">
          <p>{whoPlays(sheet)}</p>
          <small>
            {member?.playerNews
              ? refereeWords.playerNews(ago(member.playerNews, play.now))
              : refereeWords.noPlayerNews}
          </small>
        </div>
        {sheet.conditions.length > 0 && (
          <button type="button" onClick={openRulings}>
            {refereeWords.rulings}
          </button>
        )}
        {link(`/handover/ruling/${play.character}`, words.showPlayer)}
      </div>
      <RulingForm>
        {(rule, reasonField) => (
          <div class="columns">
            <div class="stack">
              <CharacterItems items={approval} {...{ play, rule }} />
              <SheetView play={play} />
              <section aria-label={words.resistances}>
                <DangerButtons scores={sheet} onPick={(each) => playOn(play, `/roll/${each}`)} />
              </section>
              <UndoLast play={play} />
              <Actions {...{ play, rule }} />
            </div>
            <div class="stack">
              <CharacterItems items={others} {...{ play, rule }} />
              <Rulings {...{ play, rule }}>{reasonField}</Rulings>
              <Notes play={play} />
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

/** `#/referee/character/<id>`, alone or with `/edit`, `/copy` or `/code`. */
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
        <p class="card">{refereeWords.notFound}</p>
      </>
    );
  }
  if (step === "edit") return <EditSheet play={play} />;
  if (step === "copy") return <NewScreen {...props} model={play.sheet} />;
  if (step === "code") return <CharacterCode play={play} />;
  return <Overview play={play} member={props.roster.find((m) => m.character === character)} />;
}
