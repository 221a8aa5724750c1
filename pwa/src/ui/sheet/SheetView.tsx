import "./sheet.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play } from "../../app/character";
import { useDrawn } from "../../app/hooks";
import { phone } from "../../app/phone";
import { go } from "../../app/route";
import { words } from "../../words/words";
import { onDemand } from "../frame/onDemand";
import { DangerButtons } from "./DangerButtons";
import { PoolTile, tilesOf } from "./PoolTile";

export const Conditions = onDemand(
  async () => (await import("../conditions/Conditions")).Conditions,
);

/** A countdown and its remedies are what a player came for, so they are in the first frame. */
export function isUrgent({ playing, dying } = phone): boolean {
  const { status = "well", conditions = [] } = playing?.sheet ?? {};
  return status !== "well" || conditions.length > 0 || dying.length > 0;
}

export const DyingBanner = onDemand(
  async () => (await import("../conditions/DyingBanner")).DyingBanner,
);

export const preloadConditions = (): Promise<unknown> =>
  Promise.all([Conditions.preload(), DyingBanner.preload()]);

/** The spoken call, French in both languages, with an arrow while an effect changes it. */
function GrappleTile({ value, bonus }: { value: number; bonus: number }): JSX.Element {
  return (
    <p class="card call grapple-call" lang="fr" data-trend={Math.sign(bonus)}>
      Lutte <b class="figure">{value}</b>
    </p>
  );
}

/** The pools, Lutte and the four dangers. Whatever happens to the character, none of them moves. */
export function FixedBlock({ play }: { play: Play }): JSX.Element {
  const { grapple, bonuses, scores, status } = play.sheet;
  const { fixed } = tilesOf(play);
  const bonus = bonuses.reduce((sum, b) => (b.effect && b.of === "grapple" ? sum + b.by : sum), 0);
  // Lutte fills the last row, or else stands beside HP.
  const call = <GrappleTile value={grapple} bonus={bonus} />;
  const beside = fixed.length % 2 === 0;
  const dead = status === "dead";
  const dangers = useDrawn(
    () => (
      <section aria-label={words.resistances}>
        <DangerButtons scores={scores} disabled={dead} onPick={(danger) => go(`/roll/${danger}`)} />
      </section>
    ),
    [scores, dead],
  );
  return (
    <div class="block">
      <div class="vitals">
        <PoolTile play={play} of="hp" label={words.pools.hp} />
        {beside && call}
      </div>
      <div class="grid pools">
        {fixed.map((tile) => (
          <PoolTile key={tile.counter ?? tile.of} play={play} {...tile} />
        ))}
        {!beside && call}
      </div>
      {dangers}
    </div>
  );
}

/** All that comes and goes, below the block. Bad news scrolls it back to its top. */
export function Scene(props: { status: string; children: ComponentChildren }): JSX.Element {
  const scene = useRef<HTMLDivElement>(null);
  const before = useRef(props.status);
  useLayoutEffect(() => {
    if (props.status !== before.current && props.status !== "well") scene.current?.scrollTo(0, 0);
    before.current = props.status;
  }, [props.status]);
  return (
    <div class="scene stack" ref={scene}>
      {props.children}
    </div>
  );
}
