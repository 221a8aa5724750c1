try {
  // Asking for the list makes the browser open its storage while the app is still being parsed.
  indexedDB.databases?.().catch(() => {});
  // Sets the theme before the first paint, from a copy of the preference that can be read at once.
  document.documentElement.dataset.theme =
    localStorage.theme || (matchMedia("(prefers-color-scheme:dark)").matches ? "dark" : "sunlight");
} catch {
  // Storage is blocked: the page stays dark until the app starts.
}
