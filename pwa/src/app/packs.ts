// The build turns each dynamic import into a call to `importFrom`: see `build/packs.mjs`.

/** Each pack puts its modules here as it runs. */
export const modules: unknown[] = [];

const loading: Record<string, Promise<unknown> | undefined> = {};

const run = (pack: string) =>
  new Promise((onload, onerror) => {
    const src = `/assets/${pack}-${APP_VERSION}.js`;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

/** A pack runs once, after the one that it builds on. One that fails to arrive is asked for again. */
function load(pack: string): Promise<unknown> {
  const base = PACK_BASES[pack];
  loading[pack] ??= Promise.resolve(base && load(base))
    .then(() => run(pack))
    .catch(() => {
      loading[pack] = undefined;
      throw new Error(pack);
    });
  return loading[pack];
}

export const importFrom = (pack: string, module: number): Promise<unknown> =>
  load(pack).then(() => modules[module]);
