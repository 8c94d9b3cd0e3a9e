export { countByPlace, countCodes, fewCodes, sampleCodes } from "./census.ts";
export { type Reply, Scorer } from "./scorer.ts";
export { searchGuess } from "./searchGuess.ts";
