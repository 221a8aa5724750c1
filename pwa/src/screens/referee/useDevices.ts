import { useStored } from "../../app/hooks";
import type { Device, Join } from "../../store/join";

/** The game's devices as of the last sync, with or without signal. Undefined until there is a list. */
export function useDevices({ id }: Join): Device[] | undefined {
  const devices = useStored((tx) => tx.devices(id), id);
  return devices?.length ? devices : undefined;
}
