export * from "./game.ts";
export * from "./rules.ts";
export type { RaceState, Standing } from "./state.ts";
export type { Progress, RaceView } from "./view.ts";
