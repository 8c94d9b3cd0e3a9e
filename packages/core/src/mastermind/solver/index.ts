/**
 * Next guesses, grades and whole strategies for Mastermind.
 * @module
 */

export { chooseGuess, playGuess, possibleCodes } from "./advice.ts";
export {
  countByPlace,
  countCodes,
  fewCodes,
  type Reply,
  Scorer,
  sampleCodes,
  searchGuess,
} from "./constraints/index.ts";
export { listOpenings, type Opening, type Proof, planBranch, proveBound } from "./effort.ts";
export { gradeGuess } from "./grade.ts";
export { planStrategy } from "./plan.ts";
export { checkStrategy } from "./reach.ts";
export { createTeamNotes } from "./team.ts";
export type { Advice, Grade, Plan, PlanOptions, Position, StrategyNode, Team } from "./types.ts";
