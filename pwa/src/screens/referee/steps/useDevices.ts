import { useEffect, useState } from "preact/hooks";
import { link } from "../../../app/scheduler";
import { request } from "../../../exchange/sync/access";
import type { Join } from "../../../store/join";

export interface Device {
  id: string;
  name: string;
  character: string | null;
  phone: string | null;
  author: string | null;
  revoked: boolean;
  left: boolean;
  outdated: boolean;
  ready: boolean | null;
}

/** The game's devices, asked for after each sync. */
export function useDevices({ id, lastSync }: Join): Device[] | undefined {
  const [devices, setDevices] = useState<Device[]>();
  useEffect(() => {
    request(link, id, "devices")
      .then(async (response) => setDevices((await response.json()).devices))
      .catch(() => {});
  }, [id, lastSync]);
  return devices;
}
