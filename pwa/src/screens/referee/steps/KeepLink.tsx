import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setSteps } from "../../../app/steps";
import { RefereeLink } from "../../../ui/hosting/RefereeLink";
import { Icon } from "../../../ui/widgets/Icon";
import { Title } from "../../../ui/widgets/Title";
import { hostingWords } from "../../../words/hosting/words";
import type { RefereeProps } from "../props";

/** All that the creator of a game sees of it, until their only way back in is safe. */
export function KeepLink({ join, game }: RefereeProps): JSX.Element {
  const [kept, setKept] = useState(false);
  return (
    <div class="stack narrow">
      <Title text={hostingWords.keepTitle} />
      <p>{hostingWords.keepWhy}</p>
      <section class="card stack">
        <h2>{game.name}</h2>
        <RefereeLink name={game.name} code={join.code} onTaken={() => setKept(true)} />
      </section>
      <button type="button" aria-pressed={kept} onClick={() => setKept(!kept)}>
        {kept && <Icon name="check" />}
        {hostingWords.kept}
      </button>
      <button
        type="button"
        class="primary play"
        disabled={!kept}
        onClick={() => setSteps(join.id, { unkept: false })}
      >
        {hostingWords.goOn}
      </button>
    </div>
  );
}
