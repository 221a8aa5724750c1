// Times and durations in words. Written out because `Intl` takes too long to start on a slow phone.
import type { Length } from "../rules/changes";
import { two } from "./stopwatch";
import { words } from "./words";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const hourText = (date: Date): string =>
  words.clock(date.getHours(), two(date.getMinutes()));

/** "14 h 30" today, "dim. 14 h" within the week, "3 mai 14 h" beyond. */
export function clockTime(time: number, now: number): string {
  const [date, today] = [new Date(time), new Date(now)];
  const clock = hourText(date);
  if (date.toDateString() === today.toDateString()) return clock;
  if (Math.abs(time - now) < 6 * DAY) return `${words.weekdays.split(" ")[date.getDay()]} ${clock}`;
  const year = date.getFullYear() === today.getFullYear() ? "" : ` ${date.getFullYear()}`;
  return `${date.getDate()} ${words.months.split(" ")[date.getMonth()]}${year} ${clock}`;
}

/** "2 min 30 s", "1 jour 12 h". */
export function span(ms: number): string {
  const [days, hours] = [Math.floor(ms / DAY), Math.floor((ms % DAY) / HOUR)];
  const [minutes, seconds] = [Math.floor((ms % HOUR) / MINUTE), Math.ceil((ms % MINUTE) / 1000)];
  const parts = [
    days && words.days(days),
    hours && `${hours} h`,
    minutes && `${minutes} min`,
    seconds && `${seconds} s`,
  ];
  return parts.filter(Boolean).join(" ") || "0 s";
}

/** "il y a 5 min", in the largest whole unit. */
export function ago(time: number, now: number): string {
  const age = now - time;
  const unit = [DAY, HOUR, MINUTE].find((size) => age >= size);
  return unit ? words.ago(span(age - (age % unit))) : words.justNow;
}

export function lengthText({ unit, amount }: Length): string {
  if (unit === "turns") return words.turns(amount);
  return unit === "ms" ? span(amount) : words[unit];
}
