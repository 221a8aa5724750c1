/** A hash of the sources, set by the build. */
declare const APP_VERSION: string;

/** Importing a style sheet adds it to the page. */
declare module "*.css";

/** The database, if `boot.ts` has begun to open it. */
declare var opening: Promise<IDBDatabase | undefined> | undefined;
/** Plays the taps that were made on a still. */
declare var releaseTaps: (() => void) | undefined;
