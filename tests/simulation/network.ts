// Requests wait here until a move delivers, repeats or loses them.
import { gunzipSync } from "node:zlib";
import { SyncError } from "../../pwa/src/exchange/sync/server";

export interface Message {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: Buffer;
}

export interface Flight {
  label: string;
  message: Message;
  /** The server's answer, once it has seen the request. */
  response?: Response;
  /** Hand the phone a response, or a failure. Resolves when it has done all that it can with it. */
  land(response: Response | null): Promise<void>;
}

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export async function toMessage(url: string, init: RequestInit): Promise<Message> {
  const body = Buffer.from(await new Response(init.body).arrayBuffer());
  return { url, method: init.method, headers: init.headers ?? {}, body };
}

export const inflated = ({ headers, body }: Message): Buffer =>
  headers["Content-Encoding"] === "gzip" ? gunzipSync(body) : body;

export const loginPage = (status = 200) =>
  new Response("<h1>Wi-Fi du camping</h1>", { status, headers: { "Content-Type": "text/html" } });

export class Network {
  flights: Flight[] = [];
  /** Requests that their phone gave up on, and that may still arrive. */
  strays: Message[] = [];

  /** Run `work` up to its first request. Only one task runs at a time, so a seed fixes a history. */
  start(label: string, work: (fetch: Fetch) => Promise<unknown>): Promise<void> {
    let pause = Promise.withResolvers<void>();
    const fetch: Fetch = async (url, init) => {
      const message = await toMessage(url, init);
      const answer = Promise.withResolvers<Response>();
      const flight: Flight = {
        label: `${label}, ${url}`,
        message,
        land: (response) => {
          this.flights = this.flights.filter((other) => other !== flight);
          pause = Promise.withResolvers();
          if (response) answer.resolve(response);
          else answer.reject(new TypeError("Failed to fetch"));
          return pause.promise;
        },
      };
      this.flights.push(flight);
      pause.resolve();
      return answer.promise;
    };
    work(fetch).then(
      () => pause.resolve(),
      (error) => (error instanceof SyncError ? pause.resolve() : pause.reject(error)),
    );
    return pause.promise;
  }
}
