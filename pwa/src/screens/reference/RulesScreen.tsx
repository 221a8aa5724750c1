import "./reference.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { entriesOf } from "../../app/amounts";
import { playOf } from "../../app/character";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { RichText } from "../../ui/widgets/RichText";
import { SearchField } from "../../ui/widgets/SearchField";
import { Title } from "../../ui/widgets/Title";
import { language } from "../../words/catalogue";
import { BOOKLET, Contents, SectionIcon } from "./Contents";
import { indexed, searcher } from "./glossary";
import { ownSections } from "./own";
import { type Rule, sections } from "./sections";
import { referenceWords as say } from "./words";

function Table({
  rows: [head = [], ...rows],
  label,
}: {
  rows: string[][];
  label: string;
}): JSX.Element {
  return (
    // With large text it scrolls sideways, by keyboard too, rather than cut a word or a number.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the focus
    <div class="wide" tabIndex={0}>
      <table aria-label={label} class={head.length > 3 ? "figures" : "outcomes"}>
        <thead>
          <tr>
            {head.map((cell) => (
              <th key={cell}>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={head[column + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function RuleItem({ rule: { basis, text, table, heading } }: { rule: Rule }): JSX.Element {
  const badge = <span class={`badge ${basis}`}>{say.basis[basis]}</span>;
  if (basis !== "house" || !(heading || /\n|\*\*/.test(text))) {
    return (
      <li>
        <p>
          {text} {badge}
        </p>
        {table && <Table rows={table} label={text} />}
      </li>
    );
  }
  return (
    <li class="own">
      {heading && (
        <p>
          <b>{heading[0]}</b> <small>{heading[1]}</small>
        </p>
      )}
      <RichText text={text} />
      {!heading && badge}
    </li>
  );
}

/** Every section, and what the search compares of each rule once someone searches. */
function useSections() {
  const { game, playing } = phone;
  return useMemo(() => {
    const play = playOf(playing);
    const known = play ? entriesOf(play) : [];
    const all = [...ownSections(game, known), ...sections(game)];
    const index = new Map<Rule, string>();
    const textOf = (title: string, rule: Rule) => {
      const { basis, text, heading, table } = rule;
      const found =
        index.get(rule) ?? indexed([title, say.basis[basis], heading, text, table].join());
      index.set(rule, found);
      return found;
    };
    return { all, textOf };
  }, [phone.revision, language()]);
}

/** `#/rules`, or `#/rules/<section>` to open at the rule behind a result. It prints on one page. */
export function RulesScreen({ path: [wanted] }: ScreenProps): JSX.Element {
  // In the history, so that Back finds the search as it was left.
  const query: string = history.state?.query ?? "";
  const [, redraw] = useState({});
  const setQuery = (next: string) => {
    history.replaceState({ query: next }, "");
    redraw({});
  };
  useLayoutEffect(() => {
    const section = wanted ? document.getElementById(`rule-${wanted}`) : null;
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  }, [wanted]);
  const { all, textOf } = useSections();
  const matches = searcher(query);
  const booklet = wanted === BOOKLET;
  const title = booklet ? say.booklet : say.title;
  const onePage = !booklet && !query;
  const found = all
    .filter(({ basic }) => !(booklet && basic))
    .map((each) => ({
      ...each,
      rules: each.rules.filter((rule) => !query || matches(textOf(each.title, rule))),
    }))
    .filter(({ rules }) => rules.length);
  return (
    <>
      <Title text={title} back={booklet ? "/rules" : undefined}>
        <button type="button" class="quiet" onClick={() => print()}>
          {say.print}
        </button>
      </Title>
      <SearchField class="no-print" label={say.search} value={query} onInput={setQuery} />
      {onePage && <Contents all={found} />}
      <p role="status" hidden={found.length > 0}>
        {say.nothing}
      </p>
      <div class="stack reference">
        <p class="masthead">{[title, phone.game.name || "Besace"].join(" · ")}</p>
        {found.map(({ id, title, emblem, rules, inBooklet }) => (
          <section
            key={id}
            id={`rule-${id}`}
            class={onePage && inBooklet ? "card no-print" : "card"}
            tabIndex={-1}
            aria-label={title}
          >
            <h2>
              <SectionIcon {...{ title, emblem }} />
              {title}
            </h2>
            <ul class="list">
              {rules.map((rule) => (
                <RuleItem key={rule.heading?.[0] ?? rule.text} rule={rule} />
              ))}
            </ul>
          </section>
        ))}
        {onePage && found.some(({ inBooklet }) => inBooklet) && (
          <p class="only-print">{say.seeBooklet}</p>
        )}
        <small>
          {say.credit}{" "}
          <a href="https://grigsanarts.com/augure" target="_blank" rel="noreferrer">
            grigsanarts.com/
            <wbr />
            augure
          </a>
        </small>
      </div>
    </>
  );
}
