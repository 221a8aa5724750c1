export const two = (n: number): string => `${n}`.padStart(2, "0");

/** "2:30", or "1:02:30". Rounded up, so that it reads 0:00 only when the time is up. */
export function stopwatch(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
