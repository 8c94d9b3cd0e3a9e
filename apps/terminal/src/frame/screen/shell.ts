import { createContext, type ReactElement, useContext, useLayoutEffect } from "react";
import type { Click } from "./input.ts";
import type { Size } from "./terminal.ts";

/** Returns whether it took the input. */
export type Handler<Taken> = (input: Taken) => boolean;

/** What a page can ask of the program around it. */
export interface Shell {
  readonly size: Size;
  /** The notice that the window is too small covers the page. */
  readonly hidden: boolean;
  /** Replaces the page. Keys wait while the next one loads. */
  go(page: ReactElement | Promise<ReactElement>): void;
  /** Loads the menu, for `go`. */
  menu(): Promise<ReactElement>;
  /** Keeps further keys waiting until this settles, but only briefly. */
  holdKeys(until: Promise<void>): void;
  /** Acts on the key at once, before any that are waiting. */
  press(key: string): void;
  readonly keyHandlers: Set<Handler<string>>;
  readonly clickHandlers: Set<Handler<Click>>;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (shell === null) throw new Error("A page was drawn outside the shell");
  return shell;
}

export function useHandler<Taken>(handlers: Set<Handler<Taken>>, handler: Handler<Taken>): void {
  // A layout effect, so that the very next key of a paste finds this render's handler.
  useLayoutEffect(() => {
    handlers.add(handler);
    return () => void handlers.delete(handler);
  });
}
