import type { JSX } from "preact";
import { Title } from "../../ui/widgets/Title";
import { statusWords } from "../../words/status/words";

/** `#/status/data`: what is stored, who sees it and how to have it erased. */
export function YourData(): JSX.Element {
  return (
    <>
      <Title text={statusWords.yourData} back="/status" />
      {statusWords.data.map(([heading, text]) => (
        <section key={heading} class="card stack">
          <h2>{heading}</h2>
          <p>{text}</p>
        </section>
      ))}
    </>
  );
}
