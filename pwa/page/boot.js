try {
  // Sets the theme before the first paint, from a copy of the preference that can be read at once.
  document.documentElement.dataset.theme =
    localStorage.theme || (matchMedia("(prefers-color-scheme:dark)").matches ? "dark" : "sunlight");
  // The store opens while the app is still on its way. Creating it is left to the app.
  const request = indexedDB.open("besace");
  request.onupgradeneeded = () => request.transaction.abort();
  self.opening = new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => resolve(event.preventDefault());
  });
} catch {
  // Storage is blocked: the app says so when it starts.
}
