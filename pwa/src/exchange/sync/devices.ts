// A referee's phone keeps the server's list of devices, to use offline and to give back if it is lost.
import type { Device } from "../../store/join";
import { request } from "./access";
import { MAX_CHANGES } from "./outbox";
import { type Call, hasStatus, type Link, read } from "./server";

/** `tag` is what a sync has just said of the list. Throws a `SyncError`. */
export async function refreshDevices(link: Link, id: string, tag?: string): Promise<void> {
  const ask = async (options?: Call) => {
    const response = await request(link, id, "devices", options);
    return (await read<{ devices: Device[] }>(response, (r) => Array.isArray(r.devices))).devices;
  };
  let devices = await ask();
  const listed = new Set(devices.map((device) => device.id));
  const kept = await link.store.read((tx) => tx.devices(id));
  const lost = kept.filter((device) => !listed.has(device.id));
  while (lost.length) {
    devices = await ask({ json: { devices: lost.splice(0, MAX_CHANGES) } }).catch((error) => {
      // A list from a damaged file must not hold up every sync.
      if (hasStatus(error, 400)) return devices;
      throw error;
    });
  }
  await link.store.write(async (tx) => {
    const join = await tx.join(id);
    if (!join) return;
    await tx.putDevices(id, devices);
    if (tag) await tx.putJoin({ ...join, devicesTag: tag });
  });
}
