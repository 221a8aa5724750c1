import "./reference.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { Icon, type IconName } from "../../ui/widgets/Icon";
import { Title } from "../../ui/widgets/Title";
import { matcher, plain } from "../../words/search";
import { words } from "../../words/words";
import { type Rule, type Section, sections } from "./sections";
import { referenceWords as say } from "./words";

const EMBLEMS = {
  house: "referee",
  time: "notice",
  saves: "check",
  characteristics: "sheet",
  unconscious: "heart",
} as const;

const emblem = (id: Section["id"]): IconName =>
  id in EMBLEMS ? EMBLEMS[id as keyof typeof EMBLEMS] : (id as IconName);

const titleOf = (id: Section["id"]) => ({ ...words.fields, ...say.sections })[id];

function Table({
  rows: [head = [], ...rows],
  label,
}: {
  rows: string[][];
  label: string;
}): JSX.Element {
  return (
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
  );
}

function RuleItem({ rule: { basis, text, table } }: { rule: Rule }): JSX.Element {
  return (
    <li>
      <p class="prose">
        {text} <span class={`badge ${basis}`}>{say.basis[basis]}</span>
      </p>
      {table && <Table rows={table} label={text} />}
    </li>
  );
}

/** `#/rules`, or `#/rules/<section>` to open at the rule behind a result. */
export function RulesScreen({ path: [wanted] }: ScreenProps): JSX.Element {
  const [query, setQuery] = useState("");
  useLayoutEffect(() => {
    const section = wanted ? document.getElementById(`rule-${wanted}`) : null;
    section?.scrollIntoView();
    section?.focus({ preventScroll: true });
  }, [wanted]);
  const matches = matcher(query);
  const found = sections(phone.game)
    .map(({ id, rules }) => ({
      id,
      rules: rules
        .filter((rule) => rule !== false)
        .filter(({ basis, text, table }) =>
          matches(plain(`${titleOf(id)} ${say.basis[basis]} ${text} ${table ?? ""}`)),
        ),
    }))
    .filter(({ rules }) => rules.length);
  return (
    <>
      <Title text={say.title}>
        <button type="button" class="quiet" onClick={() => print()}>
          {say.print}
        </button>
      </Title>
      <input
        class="no-print"
        type="search"
        aria-label={say.search}
        placeholder={say.search}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {!query && (
        <ul class="contents row no-print" aria-label={say.contents}>
          {found.map(({ id }) => (
            <li key={id}>
              <a
                class="button"
                href={`#/rules/${id}`}
                onClick={() => document.getElementById(`rule-${id}`)?.scrollIntoView()}
              >
                {titleOf(id)}
              </a>
            </li>
          ))}
        </ul>
      )}
      <p role="status" hidden={found.length > 0}>
        {say.nothing}
      </p>
      <div class="stack reference">
        <p class="masthead">{["Besace", phone.game.name, say.title].filter(Boolean).join(" · ")}</p>
        {found.map(({ id, rules }) => (
          <section key={id} id={`rule-${id}`} class="card" tabIndex={-1} aria-label={titleOf(id)}>
            <h2>
              <Icon name={emblem(id)} />
              {titleOf(id)}
            </h2>
            <ul class="list">
              {rules.map((rule) => (
                <RuleItem key={rule.text} rule={rule} />
              ))}
            </ul>
          </section>
        ))}
        <small>
          {say.credit}{" "}
          <a href="https://grigsanarts.com/augure" target="_blank" rel="noreferrer">
            grigsanarts.com/augure
          </a>
        </small>
      </div>
    </>
  );
}
