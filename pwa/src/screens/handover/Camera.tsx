import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { toBinary } from "../../exchange/handover/bytes";
import { handoverWords } from "../../ui/handover/words";

const LOOK_MS = 40;
const WANTED = { video: { facingMode: "environment", width: 1280, height: 720 } };

type Fault = keyof typeof handoverWords.camera;

function faultOf({ name }: Error): Fault {
  if (!isSecureContext) return "insecure";
  return name === "NotAllowedError" ? "refused" : "missing";
}

/** Opens the camera and reads codes until the function that it returns is called. */
function watch(
  video: HTMLVideoElement,
  on: { code(bytes: string): void; track(track: MediaStreamTrack): void; fault(is: Fault): void },
): () => void {
  let track: MediaStreamTrack | undefined;
  let stopped = false;
  const run = async () => {
    const stream = await navigator.mediaDevices.getUserMedia(WANTED);
    [track] = stream.getVideoTracks();
    // The answer to the permission prompt may come after the screen has gone.
    if (stopped || !track) return track?.stop();
    video.srcObject = stream;
    on.track(track);
    const [{ decode }] = await Promise.all([import("./decoder" /* pack: scanner */), video.play()]);
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d", { willReadFrequently: true });
    while (!stopped && context) {
      if (track.readyState === "ended") return on.fault("missing");
      const { videoWidth: width, videoHeight: height } = video;
      if (width) {
        Object.assign(canvas, { width, height });
        context.drawImage(video, 0, 0);
        const bytes = decode(context.getImageData(0, 0, width, height), toBinary);
        if (bytes) on.code(bytes);
      }
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    }
  };
  run().catch((error) => stopped || on.fault(faultOf(error)));
  return () => {
    stopped = true;
    track?.stop();
  };
}

/** The viewfinder. It holds the camera only while it is on screen and the app is in front. */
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
  useEffect(() => {
    if (hidden || fault || !video.current) return;
    return watch(video.current, { code: onCode, track: setTrack, fault: setFault });
  }, [hidden, fault]);

  if (fault) {
    return (
      <div class="card stack">
        <p role="alert">{handoverWords.camera[fault]}</p>
        {fault !== "insecure" && (
          <button type="button" onClick={() => setFault(undefined)}>
            {handoverWords.retry}
          </button>
        )}
      </div>
    );
  }
  // The torch goes out with its track.
  const torch = lit !== track;
  const switchTorch = () =>
    track?.applyConstraints({ advanced: [{ torch } as MediaTrackConstraintSet] }).then(
      () => setLit(torch ? track : undefined),
      () => {},
    );
  return (
    <div class="viewfinder">
      <video ref={video} muted playsInline />
      {(track?.getCapabilities?.() as { torch?: boolean } | undefined)?.torch && (
        <button type="button" class="play" aria-pressed={!torch} onClick={switchTorch}>
          {handoverWords.torch}
        </button>
      )}
    </div>
  );
}
