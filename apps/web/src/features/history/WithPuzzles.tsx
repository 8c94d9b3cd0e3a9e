import { lazy, type ReactNode, useMemo } from "react";
import { type Puzzles, PuzzlesContext } from "../../frame/puzzles.ts";
import type { PuzzleEntry } from "../../frame/webGame.ts";

/** Gives a game's page its daily and challenges, which load only if they are asked for. */
export function WithPuzzles(props: { game: PuzzleEntry; children: ReactNode }): ReactNode {
  const puzzles = useMemo(() => lazyPuzzles(props.game), [props.game]);
  return <PuzzlesContext value={puzzles}>{props.children}</PuzzlesContext>;
}

function lazyPuzzles(game: PuzzleEntry): Puzzles {
  async function load(): Promise<Puzzles> {
    const [{ puzzlesOf }, own] = await Promise.all([import("./puzzles.tsx"), game.puzzles()]);
    return puzzlesOf(own);
  }
  return {
    open: async (query) => (await load()).open(query),
    Ribbon: lazy(async () => ({ default: (await load()).Ribbon })),
  };
}
