import { type Family, isFamily } from "@pegbox/play/catalogue";
import { useEffect, useState } from "react";
import type { TableGame } from "../../frame/tableGame.ts";
import type { WebGames } from "../../frame/webGame.ts";

/** Null while it loads. */
export function useTableGame(games: WebGames, name: string | undefined): TableGame | null {
  const [loaded, setLoaded] = useState<{ name: Family; game: TableGame } | null>(null);
  useEffect(() => {
    if (isFamily(name)) void games[name].table().then((game) => setLoaded({ name, game }));
  }, [games, name]);
  return loaded !== null && loaded.name === name ? loaded.game : null;
}
