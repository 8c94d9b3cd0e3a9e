import { useEffect, useState } from "react";
import type { TableGame } from "./tableGame.ts";

// Each is fetched only when a table plays it.
const LOADERS: Readonly<Record<string, () => Promise<{ tableGame: unknown }>>> = {
  mastermind: () => import("../../games/mastermind/tableGame.tsx"),
  minesweeper: () => import("../../games/minesweeper/tableGame.tsx"),
  okey: () => import("../../games/okey/tableGame.tsx"),
};

export const TABLE_GAMES: readonly string[] = Object.keys(LOADERS);

/** Null while it loads. */
export function useTableGame(name: string | undefined): TableGame | null {
  const [loaded, setLoaded] = useState<{ name: string; game: TableGame } | null>(null);
  useEffect(() => {
    if (name === undefined) return;
    void LOADERS[name]?.().then(({ tableGame }) =>
      setLoaded({ name, game: tableGame as TableGame }),
    );
  }, [name]);
  return loaded !== null && loaded.name === name ? loaded.game : null;
}
