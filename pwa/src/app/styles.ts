/** The build turns each imported style sheet into a call to this. */
export function addStyle(textContent: string): void {
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}
