import "../../ui/widgets/tray.css";
import "./grapple.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { usePlay } from "../../app/hooks";
import { phone, show } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { grapple, poolCap } from "../../rules/grapple";
import { keysOf, type Target, tables, VALUES } from "../../rules/tables";
import { Choice } from "../../ui/widgets/Choice";
import { Title } from "../../ui/widgets/Title";
import { grappleWords } from "../../words/grapple/words";
import { words } from "../../words/words";
import { Verdict } from "./Verdict";

type Value = number | undefined;

const TARGETS = keysOf(tables.grapple.capped);
const KEYS = [0, ...VALUES];
const TOP_KEY = Math.max(...KEYS);
/** The key that counts on must stay under the finger: the page scrolls only after this pause. */
const COUNTING_MS = 1200;

const parse = (text = ""): Value => (/^\d{1,4}$/.test(text) ? Number(text) : undefined);
const shown = (value: Value) => `${value ?? "?"}`;

/** A key for each usual value, and one that counts on past them. */
function Keypad({ value, onPick }: { value: Value; onPick(value: number): void }): JSX.Element {
  const beyond = value !== undefined && value > TOP_KEY;
  return (
    <div class="grid choice numbers">
      {KEYS.map((key) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onPick(key)}>
          {key}
        </button>
      ))}
      <button
        type="button"
        data-repeats
        aria-pressed={beyond}
        onClick={() => onPick((beyond ? value : TOP_KEY) + 1)}
      >
        {beyond ? value : TOP_KEY + 1}+
      </button>
    </div>
  );
}

/** The grapple is kept in the address, `#/grapple/4+2/3/player`, so a reload keeps it. */
export function GrappleScreen({ path }: ScreenProps): JSX.Element {
  const own = usePlay(phone.playing)?.sheet.grapple;
  const attackers = path[0]?.split("+").map(parse) ?? [own];
  const defender = parse(path[1]);
  const target = TARGETS.find((each) => each === path[2]) ?? "player";
  const [picked, setPicked] = useState(Infinity);
  const current = Math.min(picked, attackers.length - 1);
  const verdict = useRef<HTMLDivElement>(null);
  const { settings } = phone.game;
  const result = grapple(
    attackers.map((value) => value ?? 0),
    defender ?? 0,
    target,
    settings,
  );
  const complete = defender !== undefined && !attackers.includes(undefined);
  const counting = [attackers[current], defender].some((value = 0) => value > TOP_KEY);
  const revealed = useRef(false);
  useEffect(() => {
    revealed.current &&= complete;
    if (!complete || revealed.current) return;
    const reveal = () => {
      revealed.current = true;
      verdict.current?.scrollIntoView({ block: "nearest" });
    };
    if (!counting) return reveal();
    const timer = setTimeout(reveal, COUNTING_MS);
    return () => clearTimeout(timer);
  }, [complete, path.join()]);

  const update = (values: Value[], against: Value, kind: Target = target) => {
    const part = (value: Value) => value ?? "_";
    history.replaceState(
      null,
      "",
      `#/grapple/${values.map(part).join("+")}/${part(against)}/${kind}`,
    );
    show();
  };
  const pool = () => {
    setPicked(Infinity);
    update([...attackers, undefined], defender);
  };
  const others = attackers.filter((_, index) => index !== current);
  const replaced = (value: number) => attackers.map((old, at) => (at === current ? value : old));

  return (
    <>
      <Title text={words.tabs.grapple} />
      <fieldset class="play side" aria-label={grappleWords.attack}>
        <div class="row">
          <b class="grow rubric">{grappleWords.attack}</b>
          {attackers.length > 1 &&
            attackers.map((value, index) => (
              <button
                key={index}
                type="button"
                aria-label={grappleWords.attacker(index + 1, shown(value))}
                aria-pressed={index === current}
                onClick={() => setPicked(index)}
              >
                {shown(value)}
              </button>
            ))}
          {others.length > 0 && (
            <button
              type="button"
              aria-label={grappleWords.remove}
              onClick={() => update(others, defender)}
            >
              −
            </button>
          )}
          {result && (
            <button type="button" aria-label={grappleWords.pool} onClick={pool}>
              + {!others.length && grappleWords.pool}
            </button>
          )}
        </div>
        <Keypad value={attackers[current]} onPick={(value) => update(replaced(value), defender)} />
      </fieldset>
      <fieldset class="play side">
        <legend class="rubric">{grappleWords.defence}</legend>
        <Keypad value={defender} onPick={(value) => update(attackers, value)} />
      </fieldset>
      {/* The target only matters for the pooling cap. */}
      {others.length > 0 && (
        <div class="play">
          <Choice
            label={grappleWords.target}
            options={TARGETS}
            value={target}
            onChange={(kind) => update(attackers, defender, kind)}
            text={(kind) => grappleWords.targets[kind]}
          />
        </div>
      )}
      <div ref={verdict} role="status" class={result ? undefined : "tray"}>
        {!result ? (
          <p class="card harm">{grappleWords.tooMany(poolCap(target, settings))}</p>
        ) : complete ? (
          <Verdict result={result} defender={defender} />
        ) : (
          <p class="soft">{grappleWords.prompt}</p>
        )}
      </div>
    </>
  );
}
