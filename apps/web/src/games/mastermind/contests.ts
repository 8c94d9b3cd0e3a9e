import type { Mastermind } from "@pegbox/core/mastermind";
import type { MastermindJobs } from "@pegbox/play/games/mastermind";
import { mastermindCodec, mastermindDaily } from "@pegbox/play/games/mastermind/history";
import type { GameContests } from "../../frame/contests.ts";
import { runner } from "./jobRunner.ts";

export const contests: GameContests<Mastermind, MastermindJobs> = {
  daily: mastermindDaily,
  codec: mastermindCodec,
  runner,
};
