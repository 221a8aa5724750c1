// Stories of how a bundle is packed and shown. Each name is a promise of the product.
import assert from "node:assert/strict";
import { SEAL_BYTES, unpack } from "../../../pwa/src/exchange/handover/bundle";
import { Collector, toFrames } from "../../../pwa/src/exchange/handover/frames";
import { scan } from "../moves/handover";
import { open, WOUND } from "../stories";
import type { World } from "../world";
import { onServer, shown } from "./shared";

export const FRAME_STORIES: Record<string, (world: World) => Promise<void>> = {
  async frames_come_in_any_order_mixed_with_another_bundles(world) {
    const [a, b] = [900, 900].map((size) => world.chance.bytes(size).toString("latin1"));
    const [[a0, a1, a2, a3], [b0, b1, b2, b3]] = [toFrames(a), toFrames(b)];
    const collector = new Collector();
    const told = [a2, b3, a2, a0, b0, b1, a3, b2, a1].map((frame) => collector.add(frame));
    assert.deepEqual(
      told.map(({ read, payload }) => payload ?? read),
      [1, 1, 1, 2, 2, 3, 3, b, a],
    );
  },

  async no_frame_is_over_300_bytes_and_no_flipped_bit_goes_unseen(world) {
    for (const size of [1, 290, 291, 580, 581, 290_000]) {
      assert(toFrames("x".repeat(size)).every(({ length }) => length <= 300));
    }
    assert.throws(() => toFrames("x".repeat(290_001)), /oversized/);
    const [frame] = toFrames(world.chance.bytes(40).toString("latin1"));
    for (let bit = 0; bit < 8 * frame.length; bit++) {
      const bytes = Buffer.from(frame, "latin1");
      bytes[bit >> 3] ^= 1 << (bit & 7);
      try {
        assert.equal(new Collector().add(bytes.toString("latin1")).payload, undefined);
      } catch (error) {
        assert(error.problem, error);
      }
    }
  },

  async a_long_bundle_is_read_whole_by_a_phone_and_by_the_server(world) {
    const { referee, player } = await open(world);
    const wounds = await referee.record(...Array(1500).fill(WOUND));
    const payload = await shown(referee, "unsent");
    assert(payload.length > 10_000);
    assert.deepEqual((await unpack(payload.slice(SEAL_BYTES))).changes, wounds);
    await assert.rejects(unpack(payload.slice(SEAL_BYTES) + "\0".repeat(200_000)), /damaged/);
    await scan(player.phone, payload);
    await player.sync();
    assert(onServer(world, wounds.at(-1)));
  },
};
