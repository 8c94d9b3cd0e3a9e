import { useEffect, useReducer, useSyncExternalStore } from "react";
import type { Observable } from "../frame/signal.ts";

export function useObserved<Value>({ subscribe, snapshot }: Observable<Value>): Value {
  return useSyncExternalStore(subscribe, snapshot, snapshot);
}

/** Whole seconds until a time, counting down. Null when there is none. */
export function useSecondsLeft(deadline: number | null): number | null {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const left = deadline === null ? null : Math.max(0, deadline - Date.now());
  useEffect(() => {
    if (!left) return undefined;
    const timer = setTimeout(tick, left % 1000);
    return () => clearTimeout(timer);
  });
  return left && Math.ceil(left / 1000);
}
