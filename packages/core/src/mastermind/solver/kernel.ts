import { KERNEL_BYTES } from "../../../generated/kernel.ts";

/** A code's place in colour order, from 0. */
export type CodeId = number;

/** The address of a set of codes in the kernel's heap. */
export type CodeSet = number;

/** The total of a set that cannot be broken within the limit. */
export const IMPOSSIBLE = 1 << 24;

/** A limit on guesses that never binds. */
export const UNLIMITED = 127;

/** What packages/core/kernel exports. Each function is explained there. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  heapTop(): number;
  freeFrom(address: number): void;
  workDone(): number;
  allowWork(more: number): void;

  listCodes(pegs: number, colours: number, repeats: boolean, count: number): void;
  spellingOf(code: CodeId): number;
  everyCode(): CodeSet;
  onlyCode(code: CodeId): CodeSet;
  sizeOf(set: CodeSet): number;
  codeAt(set: CodeSet, index: number): CodeId;
  keyWord(set: CodeSet, word: 0 | 1 | 2): number;
  /** Parts come as a chain, which 0 ends. */
  split(set: CodeSet, guess: CodeId): CodeSet;
  nextPart(part: CodeSet): CodeSet;
  replyTo(part: CodeSet): number;

  numberBlends(): void;
  leastLargest(set: CodeSet): CodeId;
  partWeights(strategy: number, largest: number): number;
  leastWeighted(set: CodeSet, weights: number): CodeId;
  likeliestGuess(set: CodeSet, work: number): CodeId;

  joinTeam(): void;
  startSearch(largestSet: number, memoBits: number, guessesASet: number, sift: boolean): void;
  solve(set: CodeSet, limit: number): number;
  lowerBound(set: CodeSet, limit: number, budget: number): number;
  totalAfter(set: CodeSet, guess: CodeId): number;
  optimalGuess(set: CodeSet, limit: number, total: number): CodeId;
  wasNarrowed(): 0 | 1;

  /** These need an open search that sifts. */
  likelyExcess(size: number): number;
  rankingWork(size: number): number;
  reservePrices(largestSet: number): void;
  /** A list, which `sizeOf` and `codeAt` read. */
  likeliestGuesses(set: CodeSet, count: number, work: number): CodeSet;
  lookAhead(set: CodeSet, work: number): CodeId;
}

/** What it imports. */
export interface Host {
  outOfWork(): never;
  progress(fraction: number): void;
  readNote(a: number, b: number, c: number, field: number): number;
  writeNote(a: number, b: number, c: number, first: number, second: number): void;
}

// The core is compiled without the DOM's types and Node's, which are what declare this global.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: { host: Host }) => { exports: Kernel };
};

let compiled: object | undefined;

/** Each kernel has a memory of its own, so no call can change the answer to another. */
export function createKernel(host: Host): Kernel {
  compiled ??= new WebAssembly.Module(KERNEL_BYTES);
  return new WebAssembly.Instance(compiled, { host }).exports;
}
