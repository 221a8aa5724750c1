import { show } from "../../app/phone";

/** Room for the roster as a table, with a sheet beside it. `referee.css` has the same width. */
export const LAPTOP: MediaQueryList = matchMedia("(min-width: 70rem)");

LAPTOP.onchange = () => show();
