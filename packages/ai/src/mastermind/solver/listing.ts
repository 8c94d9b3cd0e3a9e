import { allCodes, type Board, type Code, sameBoard } from "@pegbox/core/mastermind";
import { Scorer } from "@pegbox/core/mastermind/solver";

/** Codes that go by their indexes. */
export interface Listing {
  readonly codes: readonly Code[];
  readonly indexes: readonly number[];
  readonly scorer: Scorer;
}

export function listingOf(board: Board, codes: readonly Code[]): Listing {
  return { codes, indexes: [...codes.keys()], scorer: new Scorer(board, codes) };
}

let recent: { board: Board; listing: Listing } | undefined;

/** Every code of a board. The last board is kept, because each move of a game asks again. */
export function wholeBoard(board: Board): Listing {
  if (recent === undefined || !sameBoard(recent.board, board)) {
    recent = { board, listing: listingOf(board, allCodes(board)) };
  }
  return recent.listing;
}
