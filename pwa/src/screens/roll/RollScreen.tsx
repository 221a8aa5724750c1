import "../../ui/roll/pick-danger.css";
import type { JSX } from "preact";
import { usePlay } from "../../app/hooks";
import { phone } from "../../app/phone";
import type { ScreenProps } from "../../app/route";
import { go, goInstead } from "../../app/route";
import { onDemand } from "../../ui/frame/onDemand";
import { DangerButtons } from "../../ui/sheet/DangerButtons";
import { Choice } from "../../ui/widgets/Choice";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";

const steps = () => import("./steps");
export const RollStep = onDemand(async () => (await steps()).RollStep);
const OtherRolls = onDemand(async () => (await steps()).OtherRolls);

/** `#/roll`: what to resist, with `/bare` for no character. `steps.tsx` has what follows. */
export function RollScreen({ path }: ScreenProps): JSX.Element {
  const own = usePlay(phone.playing);
  const bare = !own || path.at(-1) === "bare";
  const play = bare ? null : own;
  const dead = play?.sheet.status === "dead";
  const suffix = own && bare ? "/bare" : "";
  const dangers = (
    <>
      <Title text={words.roll.title} />
      {own && (
        <Choice
          label={words.roll.for}
          options={[false, true]}
          value={bare}
          onChange={(next) => goInstead(next ? "/roll/bare" : "/roll")}
          text={(each) => (each ? words.roll.bare : own.sheet.name)}
        />
      )}
      <p>{dead ? words.roll.dead : words.roll.pickDanger}</p>
      <div class="pick-danger" hidden={dead}>
        <DangerButtons
          scores={play?.sheet.scores}
          onPick={(each) => go(`/roll/${each}${suffix}`)}
        />
      </div>
      {phone.painted && !dead && <OtherRolls play={play} suffix={suffix} />}
    </>
  );
  const further = path[0] && path[0] !== "bare";
  return further ? <RollStep {...{ path, own, play }} otherwise={dangers} /> : dangers;
}
