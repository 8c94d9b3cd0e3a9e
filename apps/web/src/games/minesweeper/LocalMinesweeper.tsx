import { messageOf, type Result, unwrap } from "@pegbox/core";
import { LEVEL_NAMES, LEVELS, type Minesweeper, type Rules } from "@pegbox/core/minesweeper";
import type { Message } from "@pegbox/messages";
import { t as games } from "@pegbox/messages/games";
import { m } from "@pegbox/messages/minesweeper-screen";
import { t } from "@pegbox/messages/minesweeper-web";
import type { JobOptions, MatchHandle, Remark, Save } from "@pegbox/play";
import {
  abandon,
  DEFAULT_RULES,
  exitsOf,
  lastChoice,
  type MinesweeperJobs,
  matchOn,
  minesweeperRuntime,
  newMinesweeperMatch,
  restartRules,
} from "@pegbox/play/games/minesweeper";
import { reviewAction } from "@pegbox/play/games/minesweeper/review";
import { useObserved } from "@pegbox/play/react";
import { lazy, type ReactNode, useEffect, useRef, useState } from "react";
import { browserStore } from "../../frame/browserStore.ts";
import { LocalPage } from "../../frame/LocalPage.tsx";
import { pagePath } from "../../frame/language.ts";
import { type LocalGame, useLocalMatch } from "../../frame/useLocalMatch.ts";
import { Warning } from "../../frame/Warning.tsx";
import { downloadBoard } from "./boardFile.ts";
import { DropTarget } from "./files/DropTarget.tsx";
import { runner } from "./jobRunner.ts";
import { MinesweeperGame } from "./MinesweeperGame.tsx";

const Help = lazy(async () => ({ default: (await import("./Help.tsx")).Help }));
const NewGameDialog = lazy(async () => ({
  default: (await import("./NewGameDialog.tsx")).NewGameDialog,
}));

/** For the id of a match that the page opened with in place of a no-guess one: why it did. */
const fallbackWarnings = new Map<string, string>();

const LOCAL: LocalGame<Minesweeper, MinesweeperJobs> = {
  runtime: minesweeperRuntime,
  runner,
  async fresh(query) {
    const level = LEVEL_NAMES.find((name) => name === query.get("new"));
    const seed = query.get("seed") ?? undefined;
    const rules = { ...(await lastChoice.recall(browserStore)), ...(level && LEVELS[level]) };
    const match = await deal(rules, seed);
    if (match.ok) return match.value;
    const ordinary = unwrap(await deal({ ...rules, noGuess: false }, seed));
    fallbackWarnings.set(ordinary.record.id, t.ordinaryBoard({ why: messageOf(match.error) }));
    return ordinary;
  },
};

async function deal(
  rules: Rules,
  seed?: string,
  options?: JobOptions,
): Promise<Result<Save<Minesweeper>>> {
  const match = await newMinesweeperMatch(rules, runner, seed, options);
  if (match.ok) await lastChoice.remember(browserStore, rules);
  return match;
}

/** Minesweeper on this device: the game, and the ways to start another. */
export function LocalMinesweeper(): ReactNode {
  const { handle, ribbon, start } = useLocalMatch(LOCAL);
  const [usual, setUsual] = useState(DEFAULT_RULES);
  useEffect(() => {
    if (handle !== null) void lastChoice.recall(browserStore).then(setUsual);
  }, [handle]);

  return (
    <LocalPage
      title={games.minesweeper()}
      ribbon={ribbon}
      help={(close) => <Help onClose={close} />}
      newGame={(close) =>
        handle && (
          <NewGameDialog
            initial={restartRules(handle.snapshot(), usual)}
            deal={(rules, options) => deal(rules, undefined, options)}
            onStart={(save, warning) => {
              start(save, warning);
              close();
            }}
            onClose={close}
          />
        )
      }
    >
      <Warning text={(handle && fallbackWarnings.get(handle.snapshot().id)) ?? null} />
      {handle !== null && <DropTarget onBoard={start} />}
      {handle !== null && <Match handle={handle} usual={usual} start={start} />}
    </LocalPage>
  );
}

interface MatchProps {
  readonly handle: MatchHandle<Minesweeper>;
  readonly usual: Rules;
  start(save: Save<Minesweeper>): void;
}

function Match({ handle, usual, start }: MatchProps): ReactNode {
  const snapshot = useObserved(handle);
  const [notice, setNotice] = useState<{ about: typeof snapshot; remark: Remark } | null>(null);
  const notify = (tone: Remark["tone"], message: Message): void =>
    setNotice({ about: handle.snapshot(), remark: { tone, message } });
  const search = useRef<AbortController>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: any other match outdates the search
  useEffect(() => () => search.current?.abort(), [handle]);

  const exits = exitsOf(snapshot.view, {
    async restart() {
      search.current?.abort();
      search.current = new AbortController();
      const { signal } = search.current;
      const rules = restartRules(snapshot, usual);
      if (rules.noGuess) notify("info", m.findingBoard());
      const match = await newMinesweeperMatch(rules, runner, undefined, { signal });
      if (signal.aborted) return;
      if (!match.ok) return notify("refusal", messageOf(match.error));
      void abandon(handle);
      start(match.value);
    },
    retry: (layout) => start(unwrap(matchOn(layout, snapshot.view.rules))),
    exportBoard(layout) {
      const sent = downloadBoard(`minesweeper-${snapshot.id}.mbf`, layout);
      if (!sent.ok) notify("refusal", messageOf(sent.error));
    },
  });
  const review = reviewAction(async () => {
    await handle.settled();
    location.assign(pagePath(`/minesweeper/replay?id=${handle.snapshot().id}`));
  });
  return (
    <MinesweeperGame
      handle={handle}
      runner={runner}
      exits={snapshot.status.over ? exits.toSpliced(1, 0, review) : exits}
      notice={notice?.about === snapshot ? notice.remark : null}
    />
  );
}
