import type { ComponentType, JSX } from "preact";
import { show } from "../../app/phone";
import { words } from "../../words/words";

export function Failure({ text = words.screenFailed }: { text?: string }): JSX.Element {
  return (
    <div class="card harm stack" role="alert">
      <p>{text}</p>
      <button type="button" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </div>
  );
}

/** A component whose code and words are fetched, from the precache, when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ((props: Props) => JSX.Element | null) & { preload(): Promise<void> } {
  let Loaded: ComponentType<Props> | undefined;
  let loading: Promise<void> | undefined;
  const fetch = async () => {
    Loaded = await load().catch(() => () => <Failure />);
    show();
  };
  const preload = () => (loading ??= fetch());
  const Component = (props: Props) => {
    preload();
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Object.assign(Component, { preload });
}
