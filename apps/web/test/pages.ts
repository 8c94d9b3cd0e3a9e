/** Every page, with the game whose screen it holds and words that show once it has loaded. */
export const PAGES: { path: string; game?: string; ready: string | RegExp }[] = [
  { path: "/", ready: "Something is hidden" },
  { path: "/mastermind", game: "mastermind", ready: /Make guess 1|is setting a code/ },
  { path: "/minesweeper", game: "minesweeper", ready: "Give up" },
  { path: "/mastermind/solver", ready: "Rules" },
  { path: "/tables", ready: "Your name" },
];
