import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { loadCharacter } from "../../../app/character";
import { useNow, usePlay, useStored } from "../../../app/hooks";
import { gameOf } from "../../../store/ledger";
import { NoSheet } from "../../../ui/frame/Fault";
import { Title } from "../../../ui/widgets/Title";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { type Rule, RulingForm } from "../RulingForm";
import { MemberLink } from "../roster/MemberLink";
import { type Member, toReview } from "../roster/members";
import { ApproveEveryone } from "../season/Requests";
import { refereeWords } from "../words";
import { CharacterItems, ItemCard } from "./ItemCard";
import { conflictQuestion } from "./questions";
import { useReview } from "./useReview";

/** Only the characters on screen are folded. */
const PAGE = 20;

function CharacterReview({ member, rule }: { member: Member; rule: Rule }): JSX.Element | null {
  const loaded = useStored((tx) => loadCharacter(tx, member));
  const play = usePlay(loaded);
  const items = useReview(play, member);
  if (!loaded) return null;
  return (
    <section class="stack" aria-label={member.name}>
      <MemberLink member={member} now={loaded.now} />
      {play ? <CharacterItems {...{ play, items, rule }} /> : <NoSheet loaded={loaded} />}
    </section>
  );
}

function GameReview({ join, game, rule }: RefereeProps & { rule: Rule }): JSX.Element {
  const ledger = useStored((tx) => tx.ledger(gameOf({ join: join.id })));
  return (
    <section class="stack" aria-label={refereeWords.more.game[0]}>
      <h2>{refereeWords.more.game[0]}</h2>
      {ledger &&
        game.review.map((item) => (
          <ItemCard
            key={item.changes.join()}
            question={conflictQuestion(item, ledger.changes)}
            {...{ item, ledger, rule }}
          />
        ))}
    </section>
  );
}

/** `#/referee/review`: all that waits for a referee's decision, deaths first. */
export function ReviewScreen(props: RefereeProps): JSX.Element {
  const { roster, game } = props;
  const [shown, setShown] = useState(PAGE);
  const time = useNow(5000);
  const killed = (member: Member) => +(member.status === "dead_unconfirmed");
  const waiting = roster.filter((m) => toReview(m, time)).sort((a, b) => killed(b) - killed(a));
  return (
    <>
      <Title text={refereeWords.sections.review} />
      <RulingForm>
        {(rule, reasonField) =>
          waiting.length || game.review.length ? (
            <>
              {reasonField}
              <ApproveEveryone {...{ roster, rule }} />
              <div class="columns">
                {game.review.length > 0 && <GameReview {...props} rule={rule} />}
                {waiting.slice(0, shown).map((member) => (
                  <CharacterReview key={member.character} {...{ member, rule }} />
                ))}
              </div>
              {waiting.length > shown && (
                <button type="button" onClick={() => setShown(shown + PAGE)}>
                  {words.showMore}
                </button>
              )}
            </>
          ) : (
            <p class="card good">{refereeWords.nothingToReview}</p>
          )
        }
      </RulingForm>
    </>
  );
}
