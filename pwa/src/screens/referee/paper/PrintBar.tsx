import type { JSX } from "preact";
import { Title } from "../../../ui/widgets/Title";
import { paperWords } from "./words";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** A printable screen's heading and button. Neither is printed. */
export function PrintBar({ title, ready }: { title: string; ready: boolean }): JSX.Element {
  return (
    <>
      <Title text={title} back="/referee/paper">
        <button type="button" class="primary" disabled={!ready} onClick={() => print()}>
          {paperWords.print}
        </button>
      </Title>
      {LOOPBACK.test(location.hostname) && <p class="note no-print">{paperWords.loopback}</p>}
    </>
  );
}
