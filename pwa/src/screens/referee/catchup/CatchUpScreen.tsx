import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { store } from "../../../app/phone";
import { type Outgoing, prepareCatchUp } from "../../../exchange/catchup/outgoing";
import {
  CATCH_UP,
  FRAME_MS,
  frameCount,
  toFountain,
  toText,
} from "../../../exchange/handover/frames";
import { Frames } from "../../../ui/handover/Frames";
import { SendFile } from "../../../ui/handover/SendFile";
import { explain, handoverWords } from "../../../ui/handover/words";
import { Title } from "../../../ui/widgets/Title";
import { Warning } from "../../../ui/widgets/Warning";
import { words } from "../../../words/words";
import type { RefereeProps } from "../props";

/** Half a minute of holding two phones still. */
const MAX_FRAMES = 150;
/** For the frames that a camera misses, and those that bring nothing new. */
const SPARE = 1.25;

function Waiting({ payload, changes, sheets }: Outgoing): JSX.Element {
  const { catchUp } = handoverWords;
  const [frame] = useState(() => toFountain(payload));
  const count = frameCount(payload.length);
  if (!changes) return <p class="card">{catchUp.nothingWaits}</p>;
  if (count > MAX_FRAMES) return <p class="card">{catchUp.tooLong(changes)}</p>;
  const seconds = Math.ceil((count * SPARE * FRAME_MS) / 1000);
  return (
    <div class="stack">
      <Frames count={count} frame={frame} caption={() => catchUp.duration(seconds)} />
      <p>
        <b>{catchUp.size(changes, sheets)}</b> · {catchUp.waiting} {handoverWords.howTo}
      </p>
    </div>
  );
}

/** `#/referee/catch-up`. Made once: a sync must not change what the other phone is reading. */
export function CatchUpScreen({ join }: RefereeProps): JSX.Element {
  const { catchUp } = handoverWords;
  const [waiting, setWaiting] = useState<Outgoing>();
  const [file, setFile] = useState<Outgoing & { text: string }>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const load = async () => {
      setWaiting(await prepareCatchUp(store, join, false));
      const whole = await prepareCatchUp(store, join, true);
      setFile({ ...whole, text: toText(whole.payload, CATCH_UP) });
    };
    load().catch((error) => setProblem(explain(error)));
  }, []);
  // In the phone's own time, so that the latest file is easy to pick in a chat.
  const stamp = new Date().toLocaleString("sv").slice(0, 16).replace(/\D/g, "-");
  return (
    <>
      <Title text={catchUp.title} back="/referee/more" />
      {problem && <Warning text={problem} />}
      {!waiting && !problem && <p role="status">{words.wait}</p>}
      {waiting && (
        <div class="catch-up grid">
          <Waiting {...waiting} />
          <div class="stack">
            <section class="card stack" aria-label={catchUp.whole}>
              <h2>{catchUp.whole}</h2>
              <p role="status">
                {file ? catchUp.size(file.changes, file.sheets) : !problem && words.wait}
              </p>
              <small>{catchUp.fileAdvice}</small>
              <div class="grid">
                {file && <SendFile name={`besace-${stamp}`} text={file.text} />}
              </div>
            </section>
            <p class="note">{catchUp.encrypted}</p>
            <a class="button" href="#/scan">
              {catchUp.receive}
            </a>
          </div>
        </div>
      )}
    </>
  );
}
