import type { PerFamily } from "@pegbox/play/catalogue";
import type { LoadGame } from "./hosted.ts";

/** By the name that a host asks for. */
export const HOSTED_GAMES = {
  mastermind: async () => (await import("./games/mastermind/hosted.ts")).hostedMastermind,
  minesweeper: async () => (await import("./games/minesweeper/hosted.ts")).hostedRace,
  okey: async () => (await import("./games/okey/hosted.ts")).hostedOkey,
  okey101: async () => (await import("./games/okey101/hosted.ts")).hostedOkey101,
} satisfies PerFamily<LoadGame>;
