import { link } from "../../../app/scheduler";
import { request } from "../../../exchange/sync/access";
import { read } from "../../../exchange/sync/server";

export interface Device {
  id: string;
  name: string;
  /** Null for a referee's. */
  character: string | null;
  code_id: string;
  joined_at: number;
  last_sync_at: number | null;
  revoked: boolean;
}

export async function fetchDevices(join: string): Promise<Device[]> {
  const response = await request(link, join, "devices");
  return (await read<{ devices: Device[] }>(response, (reply) => Array.isArray(reply.devices)))
    .devices;
}
