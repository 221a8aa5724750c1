// Runs the bundler's chunks, which are CommonJS modules in classic scripts. Chromium compiles those
// once, as the worker caches them, whereas it compiles an ES module at each start.
const factories = {};
const exported = {};
const fetching = {};

self.definePack = (name, factory) => {
  factories[name] = factory;
};

/** A script that fails to arrive is asked for again the next time. */
function fetchPack(name) {
  fetching[name] ??= new Promise((onload, reject) => {
    const onerror = () => {
      fetching[name] = undefined;
      reject(new Error(name));
    };
    const script = { src: `/assets/${name}-${VERSION}.js`, onload, onerror };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
  return fetching[name];
}

const withNeeds = (name) => [name, ...NEEDS[name].flatMap(withNeeds)];

function run(name) {
  if (!exported[name]) {
    const exports = {};
    factories[name](exports, requirePack);
    exported[name] = exports;
  }
  return exported[name];
}

/** Gives a promise while scripts are missing. Only an `import()` meets that case, and it waits. */
self.requirePack = (path) => {
  const name = path.slice("./".length);
  const missing = withNeeds(name).filter((each) => !factories[each]);
  return missing.length ? Promise.all(missing.map(fetchPack)).then(() => run(name)) : run(name);
};
