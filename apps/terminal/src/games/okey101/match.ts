import { unwrap } from "@pegbox/core";
import { makeRules, type Okey101 } from "@pegbox/core/okey101";
import {
  against,
  lastChoice,
  type MatchChoice,
  newOkey101Match,
  type Okey101Jobs,
  okey101Runtime,
} from "@pegbox/play/games/okey101";
import { newGuidedMatch } from "@pegbox/play/games/okey101/screen";
import { localMatches } from "../okey/localMatches.ts";
import { rulesAsked } from "./flags.ts";

export const { openMatch, startMatch } = localMatches<Okey101, Okey101Jobs, MatchChoice>({
  runtime: okey101Runtime,
  worker: "okey101-worker",
  lastChoice,
  rulesAsked,
  choiceIn: (flags, seats) => ({
    ...unwrap(makeRules(rulesAsked(flags))),
    seats: Array.isArray(seats) ? seats : against(seats),
  }),
  deal: (choice, seed) => unwrap(newOkey101Match(choice, seed)),
  dealGuided: newGuidedMatch,
});
