import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { toBinary } from "../../exchange/handover/bytes";
import { handoverWords } from "../../ui/handover/words";
import { words } from "../../words/words";
import { borrow, giveBack, release } from "./stream";

const LOOK_MS = 40;

type Fault = keyof typeof handoverWords.camera;

function faultOf({ name }: Error): Fault {
  if (!isSecureContext) return "insecure";
  return name === "NotAllowedError" ? "refused" : "missing";
}

const light = (track: MediaStreamTrack, torch: boolean) =>
  track.applyConstraints({ advanced: [{ torch } as MediaTrackConstraintSet] });

const hasTorch = (track: MediaStreamTrack) =>
  (track.getCapabilities?.() as { torch?: boolean } | undefined)?.torch;

/** Opens the camera and reads codes until the function that it returns is called. */
function watch(
  video: HTMLVideoElement,
  on: { code(bytes: string): void; track(track: MediaStreamTrack): void; fault(is: Fault): void },
): () => void {
  let track: MediaStreamTrack | undefined;
  let stopped = false;
  const pause = () => new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  const readLinks = async (read: (video: HTMLVideoElement) => Promise<string | undefined>) => {
    for (; !stopped; await pause()) {
      const link = await read(video);
      if (link && !stopped) on.code(link);
    }
  };
  const run = async () => {
    const stream = await borrow();
    // The answer to the permission prompt may come after the screen has gone.
    if (stopped) return;
    track = stream.getVideoTracks()[0] as MediaStreamTrack;
    video.srcObject = stream;
    on.track(track);
    const [decoder] = await Promise.all([import("./decoder"), video.play()]);
    // Side by side, so that a detector that is missing, broken or slow holds nothing up.
    readLinks(decoder.linkReader()).catch(() => {});
    const read = decoder.reader(toBinary);
    for (; !stopped; await pause()) {
      if (track.readyState === "ended") throw new Error("The camera has stopped");
      const bytes = video.videoWidth && read(video, video.videoWidth, video.videoHeight);
      if (bytes) on.code(bytes);
    }
  };
  run().catch((error) => {
    if (stopped) return;
    release();
    on.fault(faultOf(error));
  });
  return () => {
    stopped = true;
    if (track && hasTorch(track)) light(track, false).catch(() => {});
    giveBack();
  };
}

/** The viewfinder. It reads only while it is on screen and the app is in front. */
export function Camera({ onCode }: { onCode(bytes: string): void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [hidden, setHidden] = useState(document.hidden);
  const [fault, setFault] = useState<Fault>();
  const [track, setTrack] = useState<MediaStreamTrack>();
  const [lit, setLit] = useState<MediaStreamTrack>();
  useEffect(() => {
    const follow = () => {
      setHidden(document.hidden);
      setFault(undefined);
    };
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  // Unlike a plain effect, this runs within the tap that brings the viewfinder back.
  useLayoutEffect(() => {
    if (hidden || fault || !video.current) return;
    return watch(video.current, { code: onCode, track: setTrack, fault: setFault });
  }, [hidden, fault]);

  if (fault) {
    return (
      <div class="card stack">
        <p role="alert">{handoverWords.camera[fault]}</p>
        {fault !== "insecure" && (
          <button type="button" onClick={() => setFault(undefined)}>
            {words.retry}
          </button>
        )}
      </div>
    );
  }
  // The torch goes out with its track.
  const torch = lit !== track;
  const switchTorch = () =>
    track &&
    light(track, torch).then(
      () => setLit(torch ? track : undefined),
      () => {},
    );
  return (
    <div class="viewfinder">
      <video ref={video} muted playsInline />
      {track && hasTorch(track) && (
        <button type="button" class="play" aria-pressed={!torch} onClick={switchTorch}>
          {handoverWords.torch}
        </button>
      )}
    </div>
  );
}
