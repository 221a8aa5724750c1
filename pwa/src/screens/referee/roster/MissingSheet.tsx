import type { JSX } from "preact";
import { refereeWords } from "../words";

/** The ways to a sheet that this phone lacks, with no signal. */
export function MissingSheet(): JSX.Element {
  return (
    <>
      <p>{refereeWords.askForSheet}</p>
      <a class="button primary" href="#/scan">
        {refereeWords.scanSheet}
      </a>
    </>
  );
}
