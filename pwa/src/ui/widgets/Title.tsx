import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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
export function Title({ text, back, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!hasNavigated()) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [text]);
  return (
    <div class="title row no-print">
      {back && (
        <a class="button quiet" href={`#${back}`} aria-label={words.back}>
          <Icon name="back" />
        </a>
      )}
      <h1 class="grow" ref={heading} tabIndex={-1}>
        {text}
      </h1>
      {children}
    </div>
  );
}
