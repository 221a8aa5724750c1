// Seeded randomness, so that a history can be played again.
import { createHash } from "node:crypto";

export class Chance {
  private draws = 0;

  constructor(private seed: string) {}

  bytes(size: number): Buffer {
    const source = createHash("shake128", { outputLength: size });
    return source.update(`${this.seed} ${this.draws++}`).digest();
  }

  /** From 0 to `count` - 1. */
  below(count: number): number {
    return this.bytes(6).readUIntBE(0, 6) % count;
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length || 1)];
  }

  weighted<T extends { weight: number }>(items: T[]): T {
    return this.pick(items.flatMap((item) => Array(item.weight).fill(item)));
  }
}
