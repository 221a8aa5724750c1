import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { hasNavigated } from "../../app/route";
import { words } from "../../words/words";
import { Icon } from "./Icon";

interface Props {
  text: string;
  /** The address of the screen above this one. */
  back?: string;
  /** Controls beside the title. */
  children?: ComponentChildren;
}

/** A screen's heading. On arrival it takes the focus, so that screen readers start there. */
export function Heading({ text }: { text: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const before = useMemo(() => document.activeElement, [text]);
  useLayoutEffect(() => {
    if (!hasNavigated() || !heading.current?.isConnected) return;
    scrollTo(0, 0);
    // The sheet and the cast scroll inside it.
    document.querySelector("main")?.scrollTo(0, 0);
  }, [text]);
  // Moving the focus lays the page out, so it waits for the frame, and yields to a quicker hand.
  useEffect(() => {
    if (hasNavigated() && [before, document.body].includes(document.activeElement))
      heading.current?.focus({ preventScroll: true });
  }, [text]);
  return (
    <h1 class="grow" ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}

/** The heading, with the way back and the screen's own controls. */
export function Title({ text, back, children }: Props): JSX.Element {
  return (
    <div class="title row no-print">
      {back && (
        <a class="button quiet" href={`#${back}`} aria-label={words.back}>
          <Icon name="back" />
        </a>
      )}
      <Heading text={text} />
      {children}
    </div>
  );
}
