import type { ComponentType, JSX } from "preact";
import { show } from "../../app/phone";
import { words } from "../../words/words";
import { Fault } from "./Fault";

/** A component whose code and words are fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ((props: Props) => JSX.Element | null) & { preload(): Promise<void> } {
  let Loaded: ComponentType<Props> | undefined;
  let loading: Promise<void> | undefined;
  const fetch = async () => {
    Loaded = await load().catch(() => () => <Fault text={words.screenMissing} />);
    show();
  };
  const preload = () => (loading ??= fetch());
  const Component = (props: Props) => {
    preload();
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Object.assign(Component, { preload });
}
