import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useNow } from "../../app/hooks";
import { keysOf } from "../../rules/tables";
import { Icon } from "../../ui/widgets/Icon";
import { words } from "../../words/words";
import type { RefereeProps } from "./props";
import { toReview } from "./roster/members";
import { refereeWords } from "./words";

const ICONS = {
  roster: { name: "people" },
  board: { path: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18" },
  review: { name: "notice" },
  group: { name: "roll" },
  more: { path: "M4 6h16M4 12h16M4 18h16" },
} as const;

const ROSTER_SCREENS = ["", "character", "new", "walk-in", "cards"];

/** The screens of the field, in place of the player's tabs. Those and the rest are under "more". */
export function TabBar({ name, roster, game }: RefereeProps & { name: string }): JSX.Element {
  const time = useNow(5000);
  useLayoutEffect(() => {
    document.body.classList.add("refereeing");
    return () => document.body.classList.remove("refereeing");
  }, []);
  const waiting = roster.reduce((sum, each) => sum + toReview(each, time), game.review.length);
  const current = ROSTER_SCREENS.includes(name) ? "roster" : name in ICONS ? name : "more";
  return (
    <nav class="tabs sections" aria-label={words.tabs.referee}>
      {keysOf(ICONS).map((section) => (
        <a
          key={section}
          href={section === "roster" ? "#/referee" : `#/referee/${section}`}
          aria-current={section === current ? "page" : undefined}
        >
          <Icon {...ICONS[section]} />
          {refereeWords.sections[section]}{" "}
          {section === "review" && waiting > 0 && <b>{waiting > 99 ? "99+" : waiting}</b>}
        </a>
      ))}
    </nav>
  );
}
