import type { openTerminal } from "../support/tmux.ts";

type Terminal = ReturnType<typeof openTerminal>;

export const HAND_OVER = /won hand \d+\./;
const ASKED = /Your turn:|won hand \d+\./;

/** The tiles on the rack of an 80×24 screen, with "." for each gap. */
export function rackOn(terminal: Terminal) {
  const lines = terminal.screen().split("\n");
  return [12, 16].flatMap((row) =>
    Array.from({ length: 15 }, (_, column) => {
      const at = (line: number) => (lines[line] ?? "").slice(3 + 5 * column, 7 + 5 * column);
      return `${/[RYBKF]/.exec(at(row + 1))?.[0] ?? "."}${/\d+/.exec(at(row))?.[0] ?? ""}`;
    }),
  );
}

/** Moves the cursor to a tile with the arrow keys. */
export async function choose(terminal: Terminal, tile: string) {
  const slot = rackOn(terminal).indexOf(tile);
  terminal.press(slot < 15 ? "Up" : "Down", "Home", ...Array(slot % 15).fill("Right"));
  await terminal.see(`Discard ${tile} `);
}

/**
 * Waits for the viewer's turn and plays it plainly: draw, then finish or throw the tile at the
 * cursor. Returns false if the hand ended instead.
 */
export async function playTurn(terminal: Terminal) {
  const shows = (pattern: RegExp) => pattern.test(terminal.screen());
  await terminal.see(ASKED);
  if (shows(/D (Draw|Pass)/)) {
    terminal.type("d");
    await terminal.see(/Enter Discard|won hand \d+\./);
  }
  if (shows(HAND_OVER)) return false;
  terminal.type(shows(/you can finish/) ? "f" : "\r");
  await terminal.seeNo("Enter Discard");
  if (shows(/Yes, discard it/)) terminal.type("y");
  await terminal.seeNo(/Yes, discard it|Enter Discard/);
  return true;
}
