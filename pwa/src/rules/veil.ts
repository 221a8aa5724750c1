// A revelation is stored so that a glance reads nothing. Mirrors `besace_rules/veil.py`.

/** Text with one byte a character, masked. Masking it again gives it back. */
export const masked = (binary: string): string =>
  binary.replace(/./gs, (byte, n) =>
    String.fromCharCode(byte.charCodeAt(0) ^ ((n * 167 + 89) & 255)),
  );

interface Veiled {
  revelation?: string;
  veiled?: string;
}

export function veiled<T extends Veiled>({ revelation, ...rest }: T): T {
  const bytes = String.fromCharCode(...new TextEncoder().encode(revelation));
  return (bytes ? { ...rest, veiled: btoa(masked(bytes)) } : rest) as T;
}

export function unveiled<T extends Veiled>(entry: T): T {
  if (entry.veiled === undefined) return entry;
  const { veiled, ...rest } = entry;
  const bytes = Uint8Array.from(masked(atob(veiled)), (byte) => byte.charCodeAt(0));
  return { ...rest, revelation: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) } as T;
}
