import type { JSX } from "preact";
import { hasPrices, type Play } from "../../app/character";
import { useStored } from "../../app/hooks";
import { ownCharacters, playAs, save } from "../../app/phone";
import { carriedFrom } from "../../app/requests";
import { goInstead } from "../../app/route";
import { useUnsaved } from "../../app/unsaved";
import { succeed } from "../../exchange/sync/succession";
import type { Fields } from "../../rules/changes";
import type { Join } from "../../store/join";
import { newFields } from "../../ui/builder/fields";
import { SheetForm } from "../../ui/builder/SheetForm";
import { builderWords } from "../../ui/builder/words";
import { Title } from "../../ui/widgets/Title";
import { priceText } from "../../words/season/seasonText";
import { seasonWords as say } from "../../words/season/words";

/** `#/characters/next`: a dead character's player makes the next one, inside the game. */
export function NextCharacter({ play, join }: { play: Play; join: Join }): JSX.Element | null {
  const { sheet, game } = play;
  const kept = useUnsaved<Partial<Fields>>(play, "next");
  const own = useStored(async (tx) =>
    Promise.all((await ownCharacters(tx)).map((place) => tx.folded(place))),
  );
  const next = own?.find((each) => each.sheet?.follows === sheet.id && !each.sheet.archived);
  const [amount, counter] = [carriedFrom(sheet, game), game.grimoire.experience];
  const create = async ({ name, player, group, physique, endurance, mental }: Fields) => {
    const data = { name, player, group, physique, endurance, mental, carried: amount || undefined };
    const stored = await save(async (tx) => {
      await tx.prefer({ playing: await succeed(tx, join, data) });
      return true;
    });
    if (!stored) return;
    kept[1]();
    goInstead(hasPrices(game) ? "/learn" : "/sheet");
  };
  if (!own) return null;
  return (
    <>
      <Title text={say.next} back="/sheet" />
      {next?.sheet ? (
        <button
          type="button"
          class="primary play"
          onClick={() => playAs(next).then(() => goInstead("/sheet"))}
        >
          {say.hasNext(next.sheet.name)}
        </button>
      ) : (
        <>
          <p>{say.aboutNext(sheet.name)}</p>
          {counter && amount > 0 && (
            <p class="card good">{say.carried(priceText({ counter, amount }, game), sheet.name)}</p>
          )}
          <SheetForm
            initial={{ ...newFields(game.settings), player: sheet.player, group: sheet.group }}
            settings={game.settings}
            author="player"
            kept={kept}
            submit={builderWords.confirm}
            onSubmit={create}
          />
        </>
      )}
    </>
  );
}
