import { useEffect, useState } from "preact/hooks";
import { link } from "../../../app/scheduler";
import { refreshDevices } from "../../../exchange/sync/devices";
import type { Device, Join } from "../../../store/join";
import { useDevices } from "../useDevices";

interface DeviceList {
  devices: Device[] | undefined;
  /** Whether the server has just given it, with the times of its syncs. Undefined until it answers. */
  fresh: boolean | undefined;
  retry(): void;
}

/** The list that the phone keeps, asked for again after each sync. */
export function useDeviceList(join: Join): DeviceList {
  const { id, lastSync } = join;
  const [fresh, setFresh] = useState<boolean>();
  const ask = () =>
    refreshDevices(link, id).then(
      () => setFresh(true),
      () => setFresh(false),
    );
  useEffect(() => void ask(), [lastSync]);
  const retry = () => {
    setFresh(undefined);
    ask();
  };
  return { devices: useDevices(join), fresh, retry };
}
