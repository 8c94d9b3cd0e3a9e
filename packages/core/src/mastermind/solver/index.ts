export * from "./advice.ts";
export * from "./constraints/index.ts";
export * from "./grade.ts";
export * from "./plan.ts";
export { checkStrategy } from "./reach.ts";
export { createTeamNotes } from "./team.ts";
export * from "./types.ts";
