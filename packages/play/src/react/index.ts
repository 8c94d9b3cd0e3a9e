import { useSyncExternalStore } from "react";
import type { Observable } from "../observable.ts";

export function useObserved<Value>({ subscribe, snapshot }: Observable<Value>): Value {
  return useSyncExternalStore(subscribe, snapshot, snapshot);
}
