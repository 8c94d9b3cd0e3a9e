export type { OkeyJobs } from "./jobs/index.ts";
export * from "./kit.ts";
