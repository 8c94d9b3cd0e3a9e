/**
 * Counting and sampling the codes that fit, on boards too large to list.
 * @module
 */

export { countByPlace, countCodes, fewCodes, sampleCodes } from "./census.ts";
export { type Reply, Scorer } from "./scorer.ts";
export { searchGuess } from "./searchGuess.ts";
