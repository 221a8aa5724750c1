import type { JSX } from "preact";
import { useStored } from "../../../app/hooks";
import { gameOf } from "../../../store/ledger";
import { Icon } from "../../../ui/widgets/Icon";
import { Title } from "../../../ui/widgets/Title";
import { rollWords } from "../../../words/roll/words";
import { lengthText } from "../../../words/time";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";
import { refereeWords } from "../words";
import { EffectForm } from "./EffectForm";
import { eventWords } from "./words";

/** `#/referee/effects`, and `/new` or `/<id>` for the form. */
export function EffectsScreen({ join, game, path: [id] }: RefereeProps): JSX.Element | null {
  const ledger = useStored((tx) => tx.ledger(gameOf({ join: join.id })));
  const effect = game.effects.find((each) => each.id === id);
  if (effect || id === "new") {
    return ledger ? (
      <EffectForm key={id} ledger={ledger} effect={effect} criticals={game.settings.criticals} />
    ) : null;
  }
  return (
    <>
      <Title text={refereeWords.more.effects[0]} back="/referee/more">
        <a class="button primary" href="#/referee/effects/new">
          {eventWords.newEffect}
        </a>
      </Title>
      <p>{eventWords.aboutEffects}</p>
      <ul class="tiles">
        {game.effects.map(({ id, name, danger, lethal, save, secret, length }) => (
          <li key={id}>
            <a class="card row" href={`#/referee/effects/${id}`}>
              <Icon name={danger} />
              <span class="grow">
                <b>{name}</b>{" "}
                <small>
                  {[
                    words.fields[danger],
                    lethal && rollWords.death,
                    length && lengthText(length),
                    !save && eventWords.noSave,
                    secret && eventWords.nature,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
