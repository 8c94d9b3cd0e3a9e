import { lazy, type ReactNode, useMemo } from "react";
import { type Contests, ContestsContext } from "../../frame/contests.ts";
import type { ContestEntry } from "../../frame/webGame.ts";

/** Gives a game's page its daily and challenges, which load only if they are asked for. */
export function WithContests(props: { game: ContestEntry; children: ReactNode }): ReactNode {
  const contests = useMemo(() => lazyContests(props.game), [props.game]);
  return <ContestsContext value={contests}>{props.children}</ContestsContext>;
}

function lazyContests(game: ContestEntry): Contests {
  async function load(): Promise<Contests> {
    const [{ contestsOf }, own] = await Promise.all([import("./contests.tsx"), game.contests()]);
    return contestsOf(own);
  }
  return {
    open: async (query) => (await load()).open(query),
    Ribbon: lazy(async () => ({ default: (await load()).Ribbon })),
  };
}
