import { hostedMastermind } from "./games/mastermind/hosted.ts";
import { hostedRace } from "./games/minesweeper/hosted.ts";
import { hostedOkey } from "./games/okey/hosted.ts";
import type { HostedGame } from "./hosted.ts";

/** By the name that a host asks for. */
export const HOSTED_GAMES: ReadonlyMap<string, HostedGame> = new Map([
  ["mastermind", hostedMastermind],
  ["minesweeper", hostedRace],
  ["okey", hostedOkey],
]);
