import type { JSX } from "preact";
import { language } from "../../words/catalogue";
import { hostingWords } from "../../words/hosting/words";

/** The server has the guide: the precache has no room for it. */
export function GuideLink(): JSX.Element {
  const address = `/docs/guides/referee.${language()}.html`;
  return (
    <a class="button quiet" href={address} target="_blank" rel="noreferrer">
      {hostingWords.guide}
    </a>
  );
}
