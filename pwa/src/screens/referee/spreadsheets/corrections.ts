// A column corrected on Monday is still corrected on Thursday, wherever it has moved to.
// Losing this memory costs only a correction, so it is no part of the store.
import { type Report, targetOf, type Upload } from "./upload";

const keyOf = (join: string, title: string) => `column.1 ${join} ${title}`;

/** The corrections of this game's earlier imports, for the columns that have the same titles. */
export function recall(
  join: string,
  { columns, questions, targets }: Report,
): NonNullable<Upload["columns"]> {
  try {
    return columns.flatMap((each) => {
      const [{ letter, title }, target] = [each, targetOf(each)];
      const said = title ? localStorage.getItem(keyOf(join, title)) : null;
      const asked = questions.some(({ column }) => column === letter);
      const lost = said && !targets.some((each) => each.target === said);
      return said === null || lost || (said === (target ?? "") && !asked)
        ? []
        : [{ column: letter, target: said || null }];
    });
  } catch {
    return [];
  }
}

export function remember(join: string, { columns }: Report, upload: Upload): void {
  try {
    for (const { column, target } of upload.columns ?? []) {
      const title = columns.find(({ letter }) => letter === column)?.title;
      // A title that two columns share would correct both.
      if (title && columns.filter((each) => each.title === title).length === 1) {
        localStorage.setItem(keyOf(join, title), target ?? "");
      }
    }
  } catch {
    // The browser keeps nothing for this site.
  }
}
