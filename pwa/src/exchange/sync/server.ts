// One HTTP exchange with the server. Whatever is not recognisably its answer is a failure.
import type { Store } from "../../store/store";

/** All that sync needs from outside. The clock is the store's. */
export interface Link {
  store: Store;
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** How the referees' list of devices names this phone. */
  deviceName: string;
  /** The app's version and, once that is known, whether it works offline. */
  app(): { version: string; ready?: boolean | undefined };
}

/** `code` is the server's, or `unreachable` (no answer) or `unrecognised` (someone else's answer). */
export class SyncError extends Error {
  constructor(
    readonly code: string,
    readonly status = 0,
    message = code,
  ) {
    super(message);
  }
}

export interface Call {
  /** POST if there is a body, else GET. */
  method?: string;
  json?: unknown;
  body?: Blob;
  /** For what takes as long as a game is large. */
  patient?: boolean;
}

const ANSWER_MS = 20_000;
const DOWNLOAD_MS = 120_000;
const PATIENT_MS = 3_600_000;
/** Below this, gzip saves less than a packet. */
const GZIP_FROM = 600;

async function encode({ json, body: raw }: Call) {
  const body = json ? new Blob([JSON.stringify(json)]) : raw;
  const plain = json ? { "Content-Type": "application/json" } : undefined;
  if (!body || body.size < GZIP_FROM || typeof CompressionStream === "undefined") {
    return { body, headers: plain };
  }
  const packed = new Response(body.stream().pipeThrough(new CompressionStream("gzip")));
  return { body: await packed.blob(), headers: { ...plain, "Content-Encoding": "gzip" } };
}

/** A hung server ends a call only through a timeout, so the body is read under one too. */
async function exchange(link: Link, path: string, options: Call, token?: string | null) {
  const { body, headers } = await encode(options);
  const abort = new AbortController();
  // One bar of signal carries about a byte a millisecond.
  const allow = (ms: number) => setTimeout(() => abort.abort(), options.patient ? PATIENT_MS : ms);
  let timer = allow(ANSWER_MS + (body?.size ?? 0));
  try {
    const response = await link.fetch(`/api/v1/${path}`, {
      method: options.method ?? (body ? "POST" : "GET"),
      body,
      headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers,
      redirect: "manual",
      signal: abort.signal,
    });
    clearTimeout(timer);
    timer = allow(DOWNLOAD_MS);
    await response.clone().arrayBuffer();
    return response;
  } catch {
    throw new SyncError("unreachable");
  } finally {
    clearTimeout(timer);
  }
}

/** The whole of a successful response to `path`, under `/api/v1/`. Throws a `SyncError`. */
export async function call(
  link: Link,
  path: string,
  options: Call,
  token?: string | null,
): Promise<Response> {
  const response = await exchange(link, path, options, token);
  if (response.ok && !response.headers.get("Content-Type")?.includes("html")) return response;
  const error = (await response.json().catch(() => null))?.error;
  if (typeof error?.code === "string" && typeof error.message === "string") {
    throw new SyncError(error.code, response.status, error.message);
  }
  // A proxy's own 401 or 403 says nothing about this phone's access.
  if (response.status === 413) throw new SyncError("too_large", 413);
  throw new SyncError(response.status >= 500 ? "unreachable" : "unrecognised");
}

/** The response's JSON, if `recognise` accepts it. */
export async function read<T>(response: Response, recognise: (reply: T) => boolean): Promise<T> {
  try {
    const reply = await response.json();
    if (recognise(reply)) return reply;
  } catch {
    // Not JSON, or not even of the right build.
  }
  throw new SyncError("unrecognised");
}

export const areTexts = (...values: unknown[]): boolean =>
  values.every((value) => typeof value === "string" && value);

export const hasStatus = (error: unknown, ...statuses: number[]): error is SyncError =>
  error instanceof SyncError && statuses.includes(error.status);

/** Joining and syncing touch only the server and the store, so any other error is the store's. */
export const failureCode = (error: unknown): string =>
  error instanceof SyncError ? error.code : "storage";
