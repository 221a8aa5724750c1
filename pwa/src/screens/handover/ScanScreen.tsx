import "../../ui/handover/handover.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { cardOf, openCard } from "../../app/cards";
import { phone, store } from "../../app/phone";
import { goInstead } from "../../app/route";
import { useWakeLock } from "../../app/wakeLock";
import { openCatchUp } from "../../exchange/catchup/incoming";
import { readCode } from "../../exchange/codes";
import {
  BUNDLE,
  CATCH_UP,
  Collector,
  frameIn,
  MAX_TEXT,
  type Progress,
} from "../../exchange/handover/frames";
import { examine } from "../../exchange/handover/incoming";
import { explain, handoverWords } from "../../ui/handover/words";
import { FileButton } from "../../ui/widgets/FileButton";
import { Title } from "../../ui/widgets/Title";
import { words } from "../../words/words";
import { Camera } from "./Camera";
import { isOffered, openOffered } from "./offered";
import { Preview } from "./Preview";
import { Unlock } from "./Unlock";

/** The screen for a payload, by what its frames say that it is. Throws a `Refusal`. */
async function screenFor(version: number, payload: string, rescan: (wanted?: string) => void) {
  const onClose = () => rescan();
  if (version === CATCH_UP) {
    const opened = await openCatchUp(store, payload);
    return () => <Unlock {...{ payload, opened, onClose }} />;
  }
  const onPart = () => rescan(handoverWords.lacksSheet);
  const delivery = await examine(store, payload);
  return () => <Preview {...{ delivery, onClose, onPart }} />;
}

interface Props {
  onPayload(version: number, payload: string): Promise<void>;
  /** A payload that was just accepted and may still be in view, and what to scan instead. */
  after: { payload: string; wanted: string } | undefined;
}

function Scanner({ onPayload, after }: Props): JSX.Element {
  const [collector] = useState(() => new Collector());
  const [progress, setProgress] = useState<Progress>();
  const [problem, setProblem] = useState(after?.wanted);
  const [opening, setOpening] = useState(false);
  const [strangeCode, setStrangeCode] = useState<string>();
  const last = useRef("");
  const examined = useRef(after?.payload);
  const pasted = useRef<HTMLTextAreaElement>(null);
  useWakeLock(true);

  const take = async (content: string, typed?: boolean) => {
    // A camera sees each code many times.
    if (!typed && content === last.current) return;
    last.current = content;
    try {
      const frame = typed && frameIn(content);
      const code = !frame && (typed || content.includes("#/join/")) && readCode(content);
      setStrangeCode(undefined);
      if (!code) {
        const read = collector.add(frame || content);
        setProgress(read.payload ? undefined : read);
        if (!read.payload || (!typed && read.payload === examined.current)) return;
        examined.current = read.payload;
        setOpening(true);
        await onPayload(read.version, read.payload).finally(() => setOpening(false));
      } else if (!phone.refereeing) goInstead(`/join/${code}/chosen`);
      else {
        const card = await store.read((tx) => cardOf(tx, code));
        if (card) return await openCard(card);
        setProblem(handoverWords.unknownCard);
        setStrangeCode(code);
      }
    } catch (error) {
      setProblem(explain(error));
    }
  };
  const readFile = (file: File) =>
    file
      .slice(0, 2 * MAX_TEXT + 4)
      .text()
      .then(
        (text) => take(text, true),
        () => setProblem(handoverWords.problems.damaged),
      );

  return (
    <>
      <Title text={words.scan} back={phone.refereeing ? "/referee" : "/sheet"} />
      {problem && (
        <div class="card harm stack">
          <p role="alert">{problem}</p>
          {strangeCode && (
            <a class="button" href={`#/join/${strangeCode}/chosen`}>
              {handoverWords.joinAnyway}
            </a>
          )}
        </div>
      )}
      <Camera onCode={take} />
      <p class="frames" role="status">
        {progress
          ? handoverWords.progress(progress.read, progress.count)
          : opening
            ? words.wait
            : handoverWords.aim}
        {progress && <progress value={progress.read} max={progress.count} aria-hidden />}
      </p>
      <details>
        <summary>{handoverWords.noCamera}</summary>
        <div class="stack">
          <label>
            {handoverWords.pasted}
            <textarea ref={pasted} spellcheck={false} />
          </label>
          <div class="grid">
            <button type="button" onClick={() => take(pasted.current?.value ?? "", true)}>
              {handoverWords.readText}
            </button>
            <FileButton label={handoverWords.openFile} onFile={readFile} />
          </div>
        </div>
      </details>
    </>
  );
}

/** `#/scan` */
export function ScanScreen(): JSX.Element {
  const [screen, setScreen] = useState<() => JSX.Element>();
  const [after, setAfter] = useState<Props["after"]>();
  const open = async (version: number, payload: string) => {
    if (version === BUNDLE && (await isOffered(payload))) return openOffered(payload);
    const next = await screenFor(version, payload, (wanted) => {
      setAfter(wanted ? { payload, wanted } : undefined);
      setScreen(undefined);
    });
    // With two phones in view, what is on screen must stay what is accepted.
    setScreen((shown) => shown ?? next);
  };
  return screen?.() ?? <Scanner onPayload={open} after={after} />;
}
