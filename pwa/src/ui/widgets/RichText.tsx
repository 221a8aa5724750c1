import type { JSX } from "preact";

const ITEM = /^\s*(?:[-*•–]|(\d{1,3})[.)])\s+/;

const bolded = (text: string) =>
  text.split(/\*\*(.+?)\*\*/).map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part));

/** A user's text with its paragraphs, lists and **bold**. Nothing else in it becomes markup. */
export function RichText({ text }: { text: string }): JSX.Element {
  const blocks: { Tag: "p" | "ul" | "ol"; start?: number; lines: string[] }[] = [];
  let open = false;
  for (const line of text.split(/\r?\n/)) {
    const [mark, number] = ITEM.exec(line) ?? [""];
    const Tag = number ? "ol" : mark ? "ul" : "p";
    const content = line.slice(mark.length).trim();
    if (content && (!open || blocks.at(-1)?.Tag !== Tag))
      blocks.push({ Tag, start: number ? +number : undefined, lines: [] });
    if (content) blocks.at(-1)?.lines.push(content);
    open = !!content;
  }
  return (
    <div class="stack prose">
      {blocks.map(({ Tag, start, lines }, index) => (
        <Tag key={index} {...(start && { start })}>
          {Tag === "p"
            ? bolded(lines.join("\n"))
            : lines.map((line, n) => <li key={n}>{bolded(line)}</li>)}
        </Tag>
      ))}
    </div>
  );
}
