export type { Action, KeyHelp, Remark } from "./frame/action.ts";
export { collectionsOf } from "./frame/collections.ts";
export { DOUBLE_PRESS_MS } from "./frame/doublePress.ts";
export { freshSeed } from "./frame/fresh.ts";
export type { Commentator } from "./frame/history/commentator.ts";
export type { ChallengeCodec, Daily } from "./frame/history/contests.ts";
export type { GameHistories } from "./frame/history/gameHistory.ts";
export {
  createInlineRunner,
  createJobRunner,
  type JobOptions,
  type JobReply,
  type JobRequest,
  type JobRunner,
  type Jobs,
  reasonOf,
  serveJob,
} from "./frame/jobRunner.ts";
export { createLatestJob, type JobState } from "./frame/latestJob.ts";
export type { Lesson } from "./frame/lesson.ts";
export { type MatchServices, markSeeded, newMatch, runMatch } from "./frame/localMatch.ts";
export type { MatchHandle, MatchSnapshot } from "./frame/matchHandle.ts";
export { nameOf } from "./frame/names.ts";
export { pause } from "./frame/pause.ts";
export { definePreference, type Preference } from "./frame/preference.ts";
export type { GameRuntime } from "./frame/runtime.ts";
export {
  type Found,
  findFinished,
  findOpen,
  forgetUntouched,
  lastOpenAt,
  recentFinished,
  type Save,
} from "./frame/saves.ts";
export { createSignal, type Observable, type Signal, until } from "./frame/signal.ts";
export { createMemoryStore, type Store, type StoreEntry } from "./frame/store.ts";
export { serveThread, threadRunner } from "./frame/threads.ts";
