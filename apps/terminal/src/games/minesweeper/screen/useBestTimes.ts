import type { Minesweeper } from "@pegbox/core/minesweeper";
import type { MatchHandle, Store } from "@pegbox/play";
import type { BestTimes } from "@pegbox/play/games/minesweeper/history";
import { useEffect, useState } from "react";

/** They are read only when there is room to show them, or a win to hold against them. */
export function useBestTimes(
  store: Store | undefined,
  handle: MatchHandle<Minesweeper>,
  shown: boolean,
): BestTimes | null {
  const [best, setBest] = useState<BestTimes | null>(null);
  const { view, refereed } = handle.snapshot();
  const won = view.ending?.outcome === "won";
  useEffect(() => {
    if (store === undefined || refereed || !(shown || won)) return;
    let wanted = true;
    void import("@pegbox/play/games/minesweeper/history")
      .then(({ readBestTimes }) => readBestTimes(store, handle))
      .then((read) => wanted && setBest(read));
    return () => {
      wanted = false;
    };
  }, [store, handle, refereed, shown, won]);
  return best;
}
