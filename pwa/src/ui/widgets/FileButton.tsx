import type { JSX } from "preact";
import { useRef } from "preact/hooks";

/** A button that opens the file chooser. The same file can be chosen twice in a row. */
export function FileButton(props: { label: string; onFile(file: File): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) props.onFile(file);
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {props.label}
      </button>
      <input ref={input} type="file" hidden aria-label={props.label} onChange={take} />
    </>
  );
}
