import type { ReactElement } from "react";
import { useShell } from "./shell.ts";

interface Leaving {
  /** Makes an action that closes the match and then opens the page. */
  leaveFor(next: () => ReactElement | Promise<ReactElement>): () => void;
  toMenu(): void;
}

/** The next page waits for the save, so that the menu knows whether there is a game to resume. */
export function useLeaving(match: { close(): Promise<void> }): Leaving {
  const { go, menu } = useShell();
  const leaveFor: Leaving["leaveFor"] = (next) => () => go(match.close().then(next));
  return { leaveFor, toMenu: leaveFor(menu) };
}
