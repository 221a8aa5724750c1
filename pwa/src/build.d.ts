/** A hash of the sources, set by the build. */
declare const APP_VERSION: string;

/** Importing a style sheet adds it to the page. */
declare module "*.css";

/** The database, if `page/boot.js` has begun to open it. */
declare var opening: Promise<IDBDatabase | undefined> | undefined;
