import type { Hosted } from "./hosted.ts";
import { hostedMastermind } from "./mastermind/hosted.ts";
import { hostedRace } from "./minesweeper/hosted.ts";
import { hostedOkey } from "./okey/hosted.ts";

/** By the name that a host asks for. */
export const HOSTED: ReadonlyMap<string, Hosted> = new Map([
  ["mastermind", hostedMastermind],
  ["minesweeper", hostedRace],
  ["okey", hostedOkey],
]);
