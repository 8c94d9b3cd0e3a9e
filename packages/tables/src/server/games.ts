import type { PerFamily } from "@pegbox/play/catalogue";
import type { LoadGame } from "./hosted.ts";

/** By the name that a host asks for. */
export const HOSTED_GAMES = {
  mastermind: async () => (await import("./games/mastermind/hosted.ts")).hostedMastermind,
  minesweeper: async () => (await import("./games/minesweeper/hosted.ts")).hostedRace,
  okey: async () => (await import("./games/okey/hosted.ts")).hostedOkey,
} satisfies PerFamily<LoadGame>;
