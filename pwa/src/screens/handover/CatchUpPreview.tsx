import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useOnce } from "../../app/hooks";
import { askToPersist } from "../../app/offline";
import { save, store } from "../../app/phone";
import { goInstead } from "../../app/route";
import {
  type CatchUp,
  mergeCatchUp,
  type News,
  weighCatchUp,
} from "../../exchange/catchup/incoming";
import { foldGame } from "../../rules/game";
import { refereesOf } from "../../rules/referees";
import { nameIn } from "../../store/folding";
import type { Ledger } from "../../store/ledger";
import { sorted } from "../../store/sorting";
import { explain, handoverWords } from "../../ui/handover/words";
import { Title } from "../../ui/widgets/Title";
import { Warning } from "../../ui/widgets/Warning";
import { dotted } from "../../words/lists";
import { words } from "../../words/words";
import { ChangeList } from "./ChangeLine";

function nameOf(ledger: Ledger): string {
  if (!ledger.character) return handoverWords.catchUp.game;
  return nameIn(ledger) ?? handoverWords.noSheet;
}

const Ledgers = ({ ledgers }: Pick<News, "ledgers">): JSX.Element => (
  <div>
    {ledgers.map(({ ledger, fresh }) => {
      const after = sorted(ledger);
      return (
        <ChangeList key={ledger.character} changes={fresh} among={after.changes}>
          {nameOf(ledger)} ·{" "}
        </ChangeList>
      );
    })}
  </div>
);

function Merge({ catchUp, idle, onClose }: Props & { idle: boolean }): JSX.Element {
  const [merging, setMerging] = useState(false);
  const once = useOnce();
  const merge = async () => {
    const from = location.hash;
    setMerging(true);
    const stored = await save(async (tx) => {
      await mergeCatchUp(tx, catchUp);
      await tx.prefer({ refereeing: catchUp.join });
      return true;
    });
    if (!stored) return setMerging(false);
    if (location.hash === from) goInstead("/referee");
    askToPersist();
  };
  if (merging) return <p role="status">{handoverWords.catchUp.merging}</p>;
  return (
    <div class="grid play">
      <button type="button" onClick={onClose}>
        {words.close}
      </button>
      <button type="button" class="primary" onClick={() => once(merge)}>
        {idle ? handoverWords.catchUp.openRoster : handoverWords.accept}
      </button>
    </div>
  );
}

interface Props {
  catchUp: CatchUp;
  onClose(): void;
}

/** What another referee's phone brings, and the tap that merges it. */
export function CatchUpPreview(props: Props): JSX.Element {
  const { catchUp } = props;
  const said = handoverWords.catchUp;
  const [news, setNews] = useState<News | string>();
  useEffect(() => {
    store
      .read((tx) => weighCatchUp(tx, catchUp))
      .catch(explain)
      .then(setNews);
  }, []);
  if (!news) return <p role="status">{words.wait}</p>;
  if (typeof news === "string") return <Warning text={news} />;
  const { ledgers, shared, sheets, changes: count } = news;
  const sender = refereesOf(shared).get(catchUp.device)?.name;
  return (
    <>
      <Title text={said.received} />
      <section class="card stack">
        <div>
          <h2>{count ? said.size(count, sheets) : handoverWords.nothingNew}</h2>
          <small>{dotted(foldGame(shared).name, sender)}</small>
        </div>
        {count > 0 && <p>{said.willPassOn}</p>}
      </section>
      {news.revoked ? (
        <Warning text={handoverWords.revoked} />
      ) : (
        news.oldCode && <Warning text={said.oldCode} />
      )}
      {news.erased.length > 0 && <Warning text={said.erases(news.erased.map(nameOf).join(", "))} />}
      {news.behind && <p class="note">{said.behind}</p>}
      <Merge {...props} idle={!count} />
      <Ledgers ledgers={ledgers} />
    </>
  );
}
