import type { JSX } from "preact";
import { Title } from "../../../ui/widgets/Title";
import { paperWords } from "./words";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface Props {
  title: string;
  ready: boolean;
  back?: string | undefined;
  /** For codes that hold no link, which work whatever the address. */
  linkless?: boolean;
}

/** A printable screen's heading and button. Neither is printed. */
export function PrintBar({ title, ready, back = "/referee/paper", linkless }: Props): JSX.Element {
  return (
    <>
      <Title text={title} back={back}>
        <button type="button" class="primary" disabled={!ready} onClick={() => print()}>
          {paperWords.print}
        </button>
      </Title>
      {!linkless && LOOPBACK.test(location.hostname) && (
        <p class="note no-print">{paperWords.loopback}</p>
      )}
    </>
  );
}
