// The code-breaker's kernel, in AssemblyScript. Its exports and imports are described in
// src/mastermind/solver/kernel.ts, and its method in docs/mastermind-solver.md.

export { listCodes, spellingOf } from "./codes";
export { freeFrom, heapTop } from "./heap";
export { likeliestGuesses, lookAhead } from "./lookahead/lookahead";
export { rankingWork, reservePrices } from "./lookahead/rank";
export { numberBlends } from "./oneStep/blends";
export { leastLargest, leastWeighted, likeliestGuess, partWeights } from "./oneStep/strategies";
export { likelyExcess } from "./search/likely";
export {
  lowerBound,
  optimalGuess,
  solve,
  startSearch,
  totalAfter,
  wasNarrowed,
} from "./search/search";
export { joinTeam } from "./search/team";
export { codeAt, everyCode, keyWord, nextPart, onlyCode, replyTo, sizeOf, split } from "./sets";
export { allowWork, workDone } from "./work";
