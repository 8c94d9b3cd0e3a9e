import {
  type AnalysisScreen,
  formatSketch,
  type Sketch,
} from "@pegbox/play/games/minesweeper/analysis";
import { analysisPath, textInLink } from "@pegbox/play/games/minesweeper/analysis/link";
import { useEffect } from "react";
import { pagePath } from "../../../frame/language.ts";

/** Safari throws if the address is changed more often, as a key that is held down would. */
const SETTLE_MS = 120;

/** Keeps the position in the address, and takes one that is put there. Returns its path on the site. */
export function useAddress(screen: AnalysisScreen, sketch: Sketch): string {
  const path = analysisPath(formatSketch(sketch));
  useEffect(() => {
    const timeout = setTimeout(() => history.replaceState(null, "", pagePath(path)), SETTLE_MS);
    return () => clearTimeout(timeout);
  }, [path]);
  useEffect(() => {
    const take = (): unknown => screen.paste(textInLink(location.hash));
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, [screen]);
  return path;
}
