export type { Summary } from "../history/summary.ts";
export { formatMoment, gameTitle, tagsOf } from "../history/words.ts";
export type { Comment, Replay, ReplayStep } from "./replay.ts";
