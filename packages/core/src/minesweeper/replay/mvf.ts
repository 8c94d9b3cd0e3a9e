// MVF, the format of Minesweeper Clone, which is told apart only to be named.
import { cellsIn, misplaced } from "../mines.ts";
import { hasText } from "./bytes.ts";

const OLD_BOARDS = ["8,8,0,10", "16,16,0,40", "30,16,0,99"];
/** An old file has at least a click, a time and a checksum after its board. */
const SHORTEST_GAME = 30;

export function isMvf(bytes: Uint8Array): boolean {
  if (hasText(bytes, 0, "\x11Minesweeper Clone")) return true;
  // Before Clone 0.97 there was no signature: an MBF board came first.
  const [width = 0, height = 0, , mines = 0] = bytes;
  const end = 4 + 2 * mines;
  return (
    OLD_BOARDS.includes(bytes.subarray(0, 4).join()) &&
    bytes.length >= end + SHORTEST_GAME &&
    misplaced({ width, height }, cellsIn(bytes.subarray(4, end))) === undefined
  );
}
