import { playGames, type Tally } from "@pegbox/ai/minesweeper";
import type { Result } from "@pegbox/core";

export const autoplayJobs = {
  play: (range: Parameters<typeof playGames>): Result<Tally> => playGames(...range),
};
