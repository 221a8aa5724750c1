// Sets the theme before the first paint, from a copy of the preference that can be read at once.
try {
  document.documentElement.dataset.theme =
    localStorage.theme || (matchMedia("(prefers-color-scheme:dark)").matches ? "dark" : "sunlight");
} catch {
  // Storage is blocked: the page stays dark until the app starts.
}
