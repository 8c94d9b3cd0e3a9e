// A starter bot: pegbox arena mastermind --run "node starter.mjs"
import { createInterface } from "node:readline";

function fits(code, { guess, feedback }) {
  const count = (pegs, peg) => pegs.split(peg).length - 1;
  let [black, shared] = [0, 0];
  for (let at = 0; at < code.length; at++) if (code[at] === guess[at]) black++;
  if (black !== feedback.black) return false;
  for (const peg of new Set(guess)) shared += Math.min(count(code, peg), count(guess, peg));
  return shared - black === feedback.white;
}

let codes = [""]; // Listed once, since the program is kept from game to game.
const bots = {
  // The first code that fits every answer so far.
  mastermind({ rules, round }) {
    const pegs = [...(rules.digits ? "0123456789" : "RGBYPWCMOT").slice(0, rules.colours)];
    const grow = (code) =>
      pegs.flatMap((p) => (rules.repeats || !code.includes(p) ? code + p : []));
    while (codes[0].length < rules.pegs) codes = codes.flatMap(grow);
    const code = codes.find((next) => round.rows.every((row) => fits(next, row)));
    return { type: round.phase === "set" ? "set" : "guess", code };
  },
  // The marked start, and then the first hidden cell.
  minesweeper({ rows, start, revealed }) {
    const row = rows.findIndex((cells) => cells.includes("."));
    return { type: "reveal", cell: start && !revealed ? start : [row, rows[row].indexOf(".")] };
  },
  // Draws, and throws its oldest tile.
  okey: ({ step, rack }) =>
    step === "draw" ? { type: "draw" } : { type: "discard", tile: rack[0] },
  // The same, and never opens.
  okey101: ({ step, rack }) =>
    step === "draw" ? { type: "draw" } : { type: "turn", steps: [], discard: rack[0] },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { game, view } = JSON.parse(line);
  console.log(JSON.stringify(bots[game](view)));
}
