// One history's server, phones and network, and what the verdict needs to remember of it.
import { IDBFactory } from "fake-indexeddb";
import { type Link, SyncError } from "../../pwa/src/exchange/sync/server";
import type { Change, Draft } from "../../pwa/src/rules/changes";
import type { Join } from "../../pwa/src/store/join";
import type { Ledger, Place } from "../../pwa/src/store/ledger";
import { Store } from "../../pwa/src/store/store";
import { Chance } from "./chance";
import { type Fetch, inflated, type Message, Network, toMessage } from "./network";
import { hear, say } from "./server";

export interface Move {
  weight: number;
  /** Returns what happened, or nothing if the move was not possible. */
  play(world: World): Promise<string | undefined>;
}

/** A file of `moves/`. List it in `history.ts`. */
export interface Chapter {
  moves: Move[];
  /** What phones do by themselves in each round of syncs, once the network is sound. */
  settle?(world: World, phone: Phone): Promise<void>;
  /** Assertions of its own, after the common verdict. */
  check?(world: World): Promise<void>;
}

export class Phone {
  /** How far its clock is from the server's. */
  skew = 0;
  store: Store;
  /** Every change made on it. */
  made: Change[] = [];
  /** By character, the invitation that brought it into the game. */
  invitations = new Map<string, string>();

  constructor(
    readonly name: string,
    private world: World,
  ) {
    this.store = new Store(name, () => world.now + this.skew);
  }

  /** By default, over a network that delivers everything at once. */
  link(fetch?: Fetch): Link {
    const sound: Fetch = async (url, init) => this.world.serve(await toMessage(url, init));
    return {
      store: this.store,
      deviceName: this.name,
      app: () => ({ version: "simulated" }),
      fetch: fetch ?? sound,
    };
  }

  /** Begin `work`, whose requests then wait in the network. */
  start(label: string, work: (link: Link) => Promise<unknown>): Promise<void> {
    return this.world.network.start(`${this.name} ${label}`, (fetch) => work(this.link(fetch)));
  }

  /** Do `work` over a sound network. The server may still refuse. */
  async attempt(work: (link: Link) => Promise<unknown>): Promise<void> {
    await work(this.link()).catch((error) => {
      if (!(error instanceof SyncError)) throw error;
    });
  }

  joins(): Promise<Join[]> {
    return this.store.read((tx) => tx.joins());
  }

  ledgers(join: string): Promise<Ledger[]> {
    return this.store.read((tx) => tx.ledgers(join));
  }

  async record(place: Place, ...drafts: Draft[]): Promise<Change[]> {
    const changes = await this.store.write((tx) => tx.record(place, ...drafts));
    this.made.push(...changes);
    return changes;
  }
}

export class World {
  now = Date.UTC(2027, 4, 14, 18);
  chance: Chance;
  network = new Network();
  referees: Phone[];
  players: Phone[];
  game: { game: string; referee_code: string; invitation_code: string };
  backups = 0;
  /** The most changes that a proxy lets through in one request. */
  proxyLimit = Infinity;
  /** Ids of the changes that the server may reject. Any other rejection is a failure. */
  doubtful = new Set<string>();
  revoked = new Set<Phone>();
  /** Whether referees erase characters, and the server may lose its disk. */
  erasing = false;
  /** Whether items change hands. */
  trading = false;
  /** Whether players ask for entries. */
  growing = false;
  /** Whether its game has a grimoire, and fights. */
  fighting = false;
  /** The characters that a referee has erased. */
  erased = new Set<string>();
  /** How often each kind of answer came, to show that the histories are not tame. */
  seen: Record<string, number> = {};

  constructor(seed: string, page: number) {
    this.chance = new Chance(seed);
    crypto.getRandomValues = (array) => {
      array.set(this.chance.bytes(array.length));
      return array;
    };
    globalThis.indexedDB = new IDBFactory();
    const phones = (role: string, count: number) =>
      Array.from({ length: count }, (_, index) => new Phone(`${role}-${index + 1}`, this));
    this.referees = phones("referee", 2);
    this.players = phones("player", 3);
    this.game = this.ask("begin", seed, page);
  }

  get phones(): Phone[] {
    return [...this.referees, ...this.players];
  }

  /** One join of one of these phones, if the phone that chance picks has any. */
  async someJoin(phones = this.phones): Promise<{ phone: Phone; join?: Join }> {
    const phone = this.chance.pick(phones);
    return { phone, join: this.chance.pick(await phone.joins()) };
  }

  /** Call a method of `server.py`. */
  ask(method: string, ...values: unknown[]) {
    say({ ask: method, arguments: values, now: this.now });
    return hear();
  }

  count(what: string): void {
    this.seen[what] = (this.seen[what] ?? 0) + 1;
  }

  /** The request reaches the server. */
  serve(message: Message): Response {
    const { method, url, headers, body } = message;
    const sent = JSON.parse(inflated(message).toString() || "{}");
    if (sent.changes?.length > this.proxyLimit) return new Response("Too large", { status: 413 });
    const answer = this.ask("http", method, url, headers, body.toString("base64"));
    if (answer.status >= 500) this.count("server failure");
    const reply = JSON.parse(answer.body);
    this.count(reply.error?.code ?? url.split("/").at(-1));
    for (const flag of ["reset", "more"]) if (reply[flag]) this.count(flag);
    if (reply.rejected?.length) this.count("rejected");
    const init = { status: answer.status, headers: { "Content-Type": answer.type } };
    return new Response(answer.body, init);
  }
}
