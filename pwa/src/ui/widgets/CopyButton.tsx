import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  text: string;
  label: string;
  /** Its label once `text` is in the clipboard. */
  done: string;
  onCopied?(): void;
}

/** Plain HTTP has no clipboard, and a browser may refuse it, so show the text too. */
export function CopyButton({ text, label, done, onCopied }: Props): JSX.Element | null {
  const [copied, setCopied] = useState<string>();
  if (!navigator.clipboard) return null;
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    setCopied(text);
    onCopied?.();
  };
  const refused = () => setCopied(undefined);
  return (
    <button type="button" onClick={() => copy().catch(refused)}>
      {copied === text ? done : label}
    </button>
  );
}
