const CODE_READY = /Make guess 1|is setting a code/;

/**
 * Every page but a table's, with the game whose screen it holds and words that show once it has
 * loaded. The replays are of `bringGames`.
 */
export const PAGES: { path: string; game?: string; ready: string | RegExp }[] = [
  { path: "/", ready: "Something is hidden" },
  { path: "/mastermind", game: "mastermind", ready: CODE_READY },
  { path: "/mastermind?daily", game: "mastermind", ready: "The daily of" },
  { path: "/mastermind/replay?id=code-1", game: "mastermind", ready: "The start." },
  { path: "/mastermind/solver", ready: "Rules" },
  { path: "/mastermind/puzzles", ready: "The ladder" },
  { path: "/mastermind/puzzle?rung=1", game: "mastermind", ready: "Find the one code" },
  { path: "/minesweeper", game: "minesweeper", ready: "Reveal any cell" },
  { path: "/minesweeper?daily", game: "minesweeper", ready: "The daily of" },
  { path: "/minesweeper/replay?id=board-1", game: "minesweeper", ready: "The start." },
  { path: "/minesweeper/analyse", game: "minesweeper", ready: "proved safe" },
  { path: "/minesweeper/drills", ready: "No time yet" },
  { path: "/minesweeper/drill?name=1-1&seed=a", game: "minesweeper", ready: "The clock runs" },
  { path: "/okey", game: "okey", ready: "Indicator" },
  { path: "/okey/replay?id=tiles", game: "okey", ready: "The start." },
  { path: "/okey101", game: "okey101", ready: "21 tiles" },
  { path: "/okey101/replay?id=melds", game: "okey101", ready: "The start." },
  // It opens on the rules of a Mastermind table.
  { path: "/tables", game: "mastermind", ready: "Original" },
  { path: "/challenge", ready: "Make the link" },
  { path: "/history", ready: /History|No games yet/ },
  { path: "/stats", ready: /Win rate|Play Okey/ },
  { path: "/settings", ready: "Show them" },
];
