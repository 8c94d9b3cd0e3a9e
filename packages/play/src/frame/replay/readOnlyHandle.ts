import { type GameTypes, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/replays";
import type { MatchHandle, MatchSnapshot } from "../matchHandle.ts";

export function readOnlyHandle<T extends GameTypes>(snapshot: MatchSnapshot<T>): MatchHandle<T> {
  return {
    snapshot: () => snapshot,
    subscribe: () => () => {},
    send: async () => refuse("replay", m.readOnly()),
    noteHelp() {},
    earlier: async () => [],
    screenState: null,
    keepScreenState() {},
    settled: async () => {},
    close: async () => {},
  };
}
