import type { JSX } from "preact";
import { languageOf, themeOf } from "../../app/look";
import { phone, prefer } from "../../app/phone";
import { keysOf } from "../../rules/tables";
import { RuleSettings } from "../../ui/settings/RuleSettings";
import { Choice } from "../../ui/widgets/Choice";
import { Title } from "../../ui/widgets/Title";
import { grimoireWords } from "../../words/grimoire/words";
import { settingsWords } from "../../words/settings/words";
import { words } from "../../words/words";
import { BackupSection } from "./BackupSection";

// Each language goes by its own name, whichever is on screen.
const LANGUAGES = { fr: "Français", en: "English" };

export function SettingsScreen(): JSX.Element {
  const { preferences, game, gameJoin, joins } = phone;
  const join = joins.find(({ id }) => id === gameJoin);
  return (
    <>
      <Title text={words.settings} back="/sheet" />
      <div class="card stack">
        <Choice
          label={settingsWords.theme}
          options={keysOf(settingsWords.themes)}
          value={themeOf(preferences)}
          onChange={(theme) => prefer({ theme })}
          text={(theme) => settingsWords.themes[theme]}
        />
        <Choice
          label={settingsWords.language}
          options={keysOf(LANGUAGES)}
          value={languageOf(preferences)}
          onChange={(language) => prefer({ language })}
          text={(language) => <span lang={language}>{LANGUAGES[language]}</span>}
        />
      </div>
      <section class="card stack">
        <h2>{settingsWords.rules}</h2>
        <p class="soft">
          {join ? settingsWords.ofGame(game.name) : settingsWords.local} {settingsWords.past}
        </p>
        <RuleSettings join={gameJoin} settings={game.settings} editable={join?.role !== "player"} />
        {(!join || join === phone.refereeing) && (
          <a class="button" href={join ? "#/referee/grimoire" : "#/grimoire"}>
            {grimoireWords.grimoire}
          </a>
        )}
      </section>
      <BackupSection />
      <a class="button quiet" href="#/new-game">
        {words.newGame}
      </a>
    </>
  );
}
