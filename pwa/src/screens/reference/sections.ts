// The quick reference as data: the game's settings and the outcome tables, put into words.

import type { Game } from "../../rules/game";
import { criticalDoubles, odds } from "../../rules/resistances";
import {
  DANGERS,
  type Danger,
  DEFAULT_SETTINGS,
  entry,
  keysOf,
  SCORES,
  type Settings,
  tables,
  VALUES,
} from "../../rules/tables";
import type { IconName } from "../../ui/widgets/Icon";
import { remediesText } from "../../words/conditions/remedies";
import { conditionWords } from "../../words/conditions/words";
import { grappleWords } from "../../words/grapple/words";
import { gist } from "../../words/roll/gist";
import { MINUTE, span } from "../../words/time";
import { words } from "../../words/words";
import { referenceWords as say } from "./words";

export type Basis = "written" | "interpretation" | "house";

export interface Rule {
  basis: Basis;
  text: string;
  /** An entry's or a counter's name, and what it does in short. */
  heading?: [name: string, gist: string];
  /** The first row holds the headings; `text` is then the caption. */
  table?: string[][];
}

export interface Section {
  id: string;
  title: string;
  /** A category of entries has none, and takes the emblem of its title. */
  emblem?: IconName;
  rules: Rule[];
  /** One of the rules that every game shares. */
  basic?: boolean;
  /** Printed apart, since the quick reference's one page has no room for it. */
  inBooklet?: boolean;
}

type Rules = (Rule | false)[];

const EMBLEMS = {
  roll: "roll",
  time: "notice",
  saves: "check",
  grapple: "grapple",
  characteristics: "sheet",
  unconscious: "heart",
} as const;

const section = (id: keyof typeof EMBLEMS | Danger, rules: Rules): Section => ({
  id,
  basic: true,
  title: { ...words.fields, ...say.sections }[id],
  emblem: id in EMBLEMS ? EMBLEMS[id as keyof typeof EMBLEMS] : (id as Danger),
  rules: rules.filter((rule) => rule !== false),
});

const { characteristics, grapple } = tables;

const written = (text: string): Rule => ({ basis: "written", text });
const ruling = (text: string): Rule => ({ basis: "interpretation", text });
const house = (text: string): Rule => ({ basis: "house", text });

/** A rule that a setting governs is a house rule once that setting is changed. */
const unlessChanged = (settings: Settings, name: keyof Settings, rule: Rule): Rule =>
  settings[name] === DEFAULT_SETTINGS[name] ? rule : house(rule.text);

function oddsTable({ criticals }: Settings): Rule {
  const columns = SCORES.map((score) => odds(score, criticals));
  const first = entry(columns[0]);
  const rows = first.map(([outcome], row) => [
    conditionWords.outcomes[outcome],
    ...columns.map((column) => `${column[row]?.[1]}`),
  ]);
  const total = first.reduce((sum, [, ways]) => sum + ways, 0);
  return {
    ...written(say.odds(total)),
    table: [[say.columns.score, ...SCORES.map(String)], ...rows],
  };
}

const roll = (settings: Settings): Rules => [
  written(say.roll),
  oddsTable(settings),
  written(say.independent),
  unlessChanged(
    settings,
    "starting_score",
    ruling(say.scores(Math.min(...SCORES), Math.max(...SCORES), settings.starting_score)),
  ),
  written(say.criticals(...criticalDoubles())),
  unlessChanged(
    settings,
    "criticals",
    ruling(settings.criticals ? say.criticalsOn : say.criticalsOff),
  ),
  written(say.precedence),
  ruling(say.override),
];

function danger(name: Danger): Rules {
  const outcomes = tables.effects[name];
  const rows = keysOf(outcomes)
    .filter((outcome) => outcomes[outcome].holds)
    .map((outcome) => [
      conditionWords.outcomes[outcome],
      gist({ danger: name }, outcome),
      remediesText(outcomes[outcome].remedies),
    ]);
  const { result, effect, remedy } = say.columns;
  const inSteps = Object.values(outcomes).some(({ remedies }) => remedies.some((r) => r.after));
  return [
    { ...written(say.dangers[name]), table: [[result, effect, remedy], ...rows] },
    inSteps && ruling(say.lifting),
  ];
}

const time = (settings: Settings): Rules => [
  unlessChanged(settings, "turn_seconds", ruling(say.turn(span(settings.turn_seconds * 1000)))),
  ...[say.countdownDie, say.halving, say.stacking].map(ruling),
  written(say.attempts),
  ...[say.roleplay, say.gameStop].map(ruling),
];

function whoHasSaves({ saves_from }: Settings): string {
  const [source, other] = characteristics.save_sources[saves_from];
  if (!source) return say.savesForAll(characteristics.saves_for_everyone);
  const savesAt = (value: number) => characteristics.values[value]?.saves ?? 0;
  const steps = VALUES.filter((value) => savesAt(value) > savesAt(value - 1));
  return say.savesFrom(
    other ? say.highest : words.fields[source],
    steps.map((value) => say.saveStep(savesAt(value), value)).join(", "),
  );
}

const saves = (settings: Settings): Rules => [
  written(say.save),
  unlessChanged(settings, "saves_from", ruling(whoHasSaves(settings))),
  unlessChanged(
    settings,
    "save_after_roll",
    ruling(settings.save_after_roll ? say.saveAfter : say.saveBefore),
  ),
  ruling(say.saveScope),
  unlessChanged(
    settings,
    "refill_hour",
    ruling(say.refill(words.clock(settings.refill_hour, "00"))),
  ),
];

const grappling = (settings: Settings): Rules => [
  written(say.grapple),
  ...keysOf(grapple.hands).map((action) => {
    const effect =
      action === "push" ? say.push(grapple.steps_per_point) : grappleWords.does[action];
    const hands = grappleWords.hands(grapple.hands[action]);
    return written(say.action(grappleWords.actions[action], hands, effect));
  }),
  unlessChanged(settings, "pool_cap", written(say.pooling(settings.pool_cap))),
  unlessChanged(settings, "tie", ruling(say.tie[settings.tie])),
  ruling(say.defence),
];

function stats(settings: Settings): Rules {
  const { sources, starting_builds } = characteristics;
  const spreads = new Set(
    starting_builds.map((build) => [...build].sort((a, b) => a - b).join("-")),
  );
  const names = { grapple: words.tabs.grapple, hp: words.pools.hp, mp: words.pools.mp };
  const derived = keysOf(names).map((name) => `${names[name]} = ${words.fields[sources[name]]}`);
  const techniques = say.techniques(words.fields[sources.techniques]);
  return [
    written(say.range(Math.min(...VALUES), Math.max(...VALUES))),
    written(say.builds([...spreads].join(words.or))),
    written(say.sources(derived.join(", "))),
    unlessChanged(
      settings,
      "show_techniques",
      ruling(settings.show_techniques ? techniques : say.techniquesHidden),
    ),
    ruling(say.free),
  ];
}

const unconscious = (settings: Settings): Rules => [
  ruling(say.unconscious),
  settings.bleed_out_minutes > 0 &&
    unlessChanged(
      settings,
      "bleed_out_minutes",
      ruling(say.bleedOut(span(settings.bleed_out_minutes * MINUTE))),
    ),
  ruling(say.newMaximum),
  ruling(say.restoring),
  ruling(say.death),
];

export const sections = ({ settings }: Game): Section[] => [
  section("roll", roll(settings)),
  ...DANGERS.map((id) => section(id, danger(id))),
  section("time", time(settings)),
  section("saves", saves(settings)),
  section("grapple", grappling(settings)),
  section("characteristics", stats(settings)),
  section("unconscious", unconscious(settings)),
];
