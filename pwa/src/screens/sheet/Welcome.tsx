import type { JSX } from "preact";
import { isInstalled } from "../../app/offline";
import { DANGERS } from "../../rules/tables";
import { Icon } from "../../ui/widgets/Icon";
import { words } from "../../words/words";

export function Welcome(): JSX.Element {
  return (
    <div class="stack welcome">
      <Icon name="besace" />
      <h1>Besace</h1>
      <p>{words.tagline}</p>
      <div class="row">
        {DANGERS.map((danger) => (
          <Icon key={danger} name={danger} />
        ))}
      </div>
      <a class="button play primary" href="#/characters/new">
        {words.create}
      </a>
      <a class="button play" href="#/join">
        {words.joinGame}
      </a>
      <a class="button play" href="#/scan">
        {words.scan}
      </a>
      <a class="button quiet" href="#/new-game">
        {words.newGame}
      </a>
      {!isInstalled() && (
        <a class="button quiet" href="#/status">
          {words.installFirst}
        </a>
      )}
    </div>
  );
}
