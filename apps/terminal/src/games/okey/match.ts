import { unwrap } from "@pegbox/core";
import { makeRules, type Okey } from "@pegbox/core/okey";
import { m } from "@pegbox/messages/okey-terminal";
import {
  lastChoice,
  type MatchChoice,
  newGuidedMatch,
  newOkeyMatch,
  type OkeyJobs,
  okeyRuntime,
  withPlayers,
} from "@pegbox/play/games/okey";
import { reject } from "../../frame/exit.ts";
import { rulesAsked } from "./flags.ts";
import { localMatches } from "./localMatches.ts";

export const { openMatch, startMatch } = localMatches<Okey, OkeyJobs, MatchChoice>({
  runtime: okeyRuntime,
  worker: "okey-worker",
  lastChoice,
  rulesAsked,
  choiceIn(flags, seats) {
    const asked = rulesAsked(flags);
    const { players, ...options } = unwrap(makeRules(asked));
    if (!Array.isArray(seats)) return withPlayers({ ...options, seats: ["human", seats] }, players);
    if (asked.players !== undefined && players !== seats.length) reject(m.seatsDisagree());
    return { ...options, seats };
  },
  deal: (choice, seed) => unwrap(newOkeyMatch(choice, seed)),
  dealGuided: newGuidedMatch,
});
