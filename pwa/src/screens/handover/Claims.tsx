import type { JSX } from "preact";
import type { Change } from "../../rules/changes";
import { handoverWords } from "../../ui/handover/words";
import { ChangeLine } from "./ChangeLine";

interface Props {
  claims: Change[];
  among: Change[];
  /** Their ids. */
  adopted: string[];
  onAdopt(adopted: string[]): void;
  /** Whether the sheet itself is one of them. */
  create: boolean;
}

/** Changes that say that they are a referee's, with no proof. */
export function Claims({ claims, among, adopted, onAdopt, create }: Props): JSX.Element {
  const toggle = (id: string) =>
    onAdopt(adopted.includes(id) ? adopted.filter((each) => each !== id) : [...adopted, id]);
  const all = adopted.length === claims.length;
  return (
    <section class="card harm stack" aria-label={handoverWords.claims}>
      <h2>{handoverWords.claims}</h2>
      <p>
        {handoverWords.claimsAdvice} {create && handoverWords.adoptCreate}
      </p>
      <ul class="list handed">
        {claims.map((change) => (
          <li key={change.id} class="row">
            <ChangeLine change={change} among={among} />
            <button
              type="button"
              aria-pressed={adopted.includes(change.id)}
              onClick={() => toggle(change.id)}
            >
              {handoverWords.adopt}
            </button>
          </li>
        ))}
      </ul>
      {claims.length > 1 && (
        <button
          type="button"
          aria-pressed={all}
          onClick={() => onAdopt(all ? [] : claims.map(({ id }) => id))}
        >
          {handoverWords.adoptAll}
        </button>
      )}
    </section>
  );
}
