/** Dates as year-month-day, with no time of day. */

/** @import {Range} from "./api.js" */

const DAY_MILLISECONDS = 86400000;
export const WEEK = 7;
/** What the server takes, less room for the weeks round a month. */
export const LIMITS = { min: "1901-01-01", max: "9990-12-31" };

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60000);

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MILLISECONDS);

/** @param {string} date */
const mondayOf = (date) => addDays(date, -(new Date(date).getUTCDay() + WEEK - 1) % WEEK);

/** The date's month, or one so many later. @type {(date: string, later?: number) => Range} */
export function monthOf(date, later = 0) {
  const [year, month] = date.split("-").map(Number);
  return { from: dateAt(Date.UTC(year, month - 1 + later, 1)),
    to: dateAt(Date.UTC(year, month + later, 0)) };
}

/** @type {(date: string, months: number) => string} */
export function addMonths(date, months) {
  const { from, to } = monthOf(date, months);
  return [from.slice(0, -2) + date.slice(-2), to].sort()[0];
}

/** The whole weeks that show a date's month. @type {(date: string) => Range} */
export function sheetOf(date) {
  const { from, to } = monthOf(date);
  return { from: mondayOf(from), to: addDays(mondayOf(to), WEEK - 1) };
}

/** @param {Range} range */
export const datesIn = ({ from, to }) =>
  Array.from({ length: (Date.parse(to) - Date.parse(from)) / DAY_MILLISECONDS + 1 },
    (_, index) => addDays(from, index));

/** @type {(options: Intl.DateTimeFormatOptions) => (date: string) => string} */
const writer = (options) => (date) =>
  new Date(date).toLocaleDateString("en-GB", { timeZone: "UTC", ...options }).replace(",", "");

export const fullDate = writer({ dateStyle: "full" });
export const shortDate = writer({ day: "numeric", month: "short", year: "numeric" });
export const dayAndMonth = writer({ day: "numeric", month: "long" });
export const monthName = writer({ month: "long", year: "numeric" });
export const weekdayName = writer({ weekday: "short" });
