export * from "./daily.ts";
export { localDate, parseDate } from "./date.ts";
export { describeStreak, type Streak } from "./streak.ts";
