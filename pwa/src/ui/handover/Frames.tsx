import "./handover.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../../app/wakeLock";
import { FRAME_MS, toFrames, toText } from "../../exchange/handover/frames";
import { QrCode } from "../widgets/QrCode";
import { AsText } from "./AsText";
import { handoverWords } from "./words";

interface Props {
  /** With 1, the code is still. */
  count: number;
  frame(tick: number): string;
  caption(tick: number): string;
}

/** A payload as a QR code, which moves if it needs several frames. */
export function Frames({ count, frame, caption }: Props): JSX.Element {
  const [tick, setTick] = useState(0);
  useWakeLock(true);
  useEffect(() => {
    const timer = count > 1 ? setInterval(() => setTick((last) => last + 1), FRAME_MS) : 0;
    return () => clearInterval(timer);
  }, []);
  return (
    <div class="frames">
      <QrCode text={frame(tick)} label={handoverWords.code} binary />
      {count > 1 && <small>{caption(tick)}</small>}
    </div>
  );
}

/** Frames that come round, each with its number. */
export function LoopingFrames({ frames }: { frames: string[] }): JSX.Element {
  const count = frames.length;
  return (
    <Frames
      key={count}
      count={count}
      frame={(tick) => frames[tick % count] ?? ""}
      caption={(tick) => handoverWords.frame((tick % count) + 1, count)}
    />
  );
}

/** A payload in such frames, what to do with it, then the same as text. */
export const Code = ({ payload, hint }: { payload: string; hint: string }): JSX.Element => (
  <>
    <LoopingFrames frames={toFrames(payload)} />
    <p>{hint}</p>
    <AsText text={toText(payload)} />
  </>
);
