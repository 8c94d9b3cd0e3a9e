import { type GameTypes, isWatched, type Meta } from "@pegbox/core";
import {
  type Found,
  findFinished,
  findOpen,
  forgetUntouched,
  type GameRuntime,
  type Jobs,
  type MatchHandle,
  type MatchServices,
  markSeeded,
  runMatch,
  type Save,
} from "@pegbox/play";
import { useRouter } from "next/router";
import {
  createElement,
  type ReactNode,
  use,
  useCallback,
  useEffect,
  useRef,
  useState,
} from "react";
import { browserStore } from "./browserStore.ts";
import { type Contests, ContestsContext } from "./contests.ts";
import { useSounds } from "./useSounds.ts";

/** How a game's page opens. It must be the same object on every render. */
export interface LocalGame<T extends GameTypes, J extends Jobs>
  extends Omit<MatchServices<J>, "store"> {
  readonly runtime: GameRuntime<T, J>;
  /** The match to start when there is none to go on with, or when the address says `?new`. */
  fresh(query: URLSearchParams): Promise<Save<T>>;
}

export interface LocalMatch<T extends GameTypes> {
  /** Null until storage has been looked at. */
  readonly handle: MatchHandle<T> | null;
  /** Goes over a daily or a challenge. */
  readonly ribbon: ReactNode;
  start(save: Save<T>, warning?: string): void;
}

/** Goes on with this tab's match or, in a new tab, with the latest. */
export function useLocalMatch<T extends GameTypes, J extends Jobs>(
  local: LocalGame<T, J>,
): LocalMatch<T> {
  const [handle, setHandle] = useState<MatchHandle<T> | null>(null);
  const [meta, setMeta] = useState<Meta | null>(null);
  const current = useRef<MatchHandle<T> | null>(null);
  const contests = use(ContestsContext);
  // Until then Next may still write the first address back, over the one that `start` leaves.
  const { isReady } = useRouter();
  useSounds(handle);

  const start = useCallback(
    (save: Save<T>, warning: string | null = null): void => {
      const { game } = local.runtime;
      const before = idInTab(game.name);
      void Promise.resolve(current.current?.close()).then(async () => {
        if (before && before !== save.record.id) await forgetUntouched(browserStore, game, before);
      });
      const next = runMatch(local.runtime, { ...local, store: browserStore }, save, warning);
      const note = (): void => rememberInTab(game.name, next.snapshot().id);
      next.subscribe(note);
      note();
      current.current = next;
      setHandle(next);
      setMeta(save.record.meta);
      keepAddress(save.record.meta);
    },
    [local],
  );

  useEffect(() => {
    if (!isReady) return undefined;
    let left = false;
    async function open(): Promise<void> {
      const query = new URLSearchParams(location.search);
      const found = await find(local, contests, query);
      const save = found.save ?? markSeeded(await local.fresh(query), query.has("seed"));
      if (!left) start(save, found.warning);
    }
    void open();
    return () => {
      left = true;
      void current.current?.close();
      local.runner.close();
    };
  }, [isReady, local, contests, start]);

  const isContest = handle && contests && (meta?.daily || meta?.challenge);
  const ribbon = isContest && createElement(contests.Ribbon, { handle, date: meta.daily });
  return { handle, ribbon, start };
}

async function find<T extends GameTypes, J extends Jobs>(
  { runtime: { game } }: LocalGame<T, J>,
  contests: Contests | null,
  query: URLSearchParams,
): Promise<Found<T>> {
  if (query.has("new")) return { save: null, warning: null };
  const asked =
    query.has("daily") || query.has("challenge") ? await contests?.open(query) : undefined;
  if (asked?.ok) return { save: asked.value as Save<T>, warning: null };
  const id = query.get("id") ?? idInTab(game.name);
  const found = await findOpen(browserStore, game, id);
  const warning = asked?.error.reason ?? found.warning;
  if (id !== undefined && isReturn()) {
    return { save: found.save ?? (await findFinished(browserStore, game, id)), warning };
  }
  // Someone who comes to play has not come to watch the computer again.
  const watched = found.save !== null && isWatched(found.save.record) && !query.has("id");
  return { save: watched ? null : found.save, warning };
}

/** Whether the page was reloaded or gone back to, and not opened by a link. */
function isReturn(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival !== undefined && arrival.type !== "navigate";
}

/** A reload should bring this match back: not the asked-for one anew, nor the next day's daily. */
function keepAddress({ daily, challenge }: Meta): void {
  if (challenge && location.hash !== "") return;
  const query = daily === undefined ? "" : `?daily=${daily}`;
  if (location.search !== query) history.replaceState(null, "", location.pathname + query);
}

// Where storage is blocked, merely touching sessionStorage throws.
function idInTab(game: string): string | undefined {
  try {
    return sessionStorage.getItem(`pegbox:${game}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function rememberInTab(game: string, id: string): void {
  try {
    sessionStorage.setItem(`pegbox:${game}`, id);
  } catch {
    // The tab then goes on with the latest match, which is nearly always its own.
  }
}
