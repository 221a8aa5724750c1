import { link } from "../../../app/scheduler";
import { request } from "../../../exchange/sync/access";
import { read } from "../../../exchange/sync/server";

/** One access to the game. A phone has one for each character, and one if it referees. */
export interface Device {
  id: string;
  name: string;
  /** Null for a referee's. */
  character: string | null;
  code_id: string;
  joined_at: number;
  last_sync_at: number | null;
  revoked: boolean;
  left?: boolean;
}

export async function fetchEveryDevice(join: string): Promise<Device[]> {
  const response = await request(link, join, "devices");
  return (await read<{ devices: Device[] }>(response, (reply) => Array.isArray(reply.devices)))
    .devices;
}

/** Those that have not left the game. */
export const fetchDevices = async (join: string): Promise<Device[]> =>
  (await fetchEveryDevice(join)).filter(({ left }) => !left);
