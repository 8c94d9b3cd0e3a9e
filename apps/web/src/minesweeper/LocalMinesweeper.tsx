"use client";

import { type Result, unwrap } from "@pegbox/core";
import { LEVEL_NAMES, LEVELS, type Minesweeper, type Rules } from "@pegbox/core/minesweeper";
import type { Message, Save, Sitting, ThinkOptions } from "@pegbox/play";
import {
  abandon,
  DEFAULT_RULES,
  exitsOf,
  lastChoice,
  type MinesweeperJobs,
  matchOn,
  minesweeperKit,
  newMinesweeperMatch,
  restartRules,
} from "@pegbox/play/minesweeper";
import { useObserved } from "@pegbox/play/react";
import { lazy, type ReactNode, useEffect, useRef, useState } from "react";
import { browserStore } from "../frame/browserStore.ts";
import { LocalPage } from "../frame/LocalPage.tsx";
import { type LocalGame, useLocalMatch } from "../frame/useLocalMatch.ts";
import { Warning } from "../frame/Warning.tsx";
import { downloadBoard } from "./boardFile.ts";
import { MinesweeperGame } from "./MinesweeperGame.tsx";
import { thinker } from "./thinker.ts";

const Help = lazy(async () => ({ default: (await import("./Help.tsx")).Help }));
const NewGameDialog = lazy(async () => ({
  default: (await import("./NewGameDialog.tsx")).NewGameDialog,
}));
const Ribbon = lazy(async () => ({ default: (await import("./puzzles.ts")).Ribbon }));

/** For the id of a match that the page opened with in place of a no-guess one: why it did. */
const apologies = new Map<string, string>();

const LOCAL: LocalGame<Minesweeper, MinesweeperJobs> = {
  kit: minesweeperKit,
  thinker,
  puzzle: async (query) => (await import("./puzzles.ts")).openPuzzle(query),
  async fresh(query) {
    const level = LEVEL_NAMES.find((name) => name === query.get("new"));
    const seed = query.get("seed") ?? undefined;
    const rules = { ...(await lastChoice.recall(browserStore)), ...(level && LEVELS[level]) };
    const match = await deal(rules, seed);
    if (match.ok) return match.value;
    const ordinary = unwrap(await deal({ ...rules, noGuess: false }, seed));
    apologies.set(ordinary.record.id, `${match.error.reason} This board is an ordinary one.`);
    return ordinary;
  },
};

async function deal(
  rules: Rules,
  seed?: string,
  options?: ThinkOptions,
): Promise<Result<Save<Minesweeper>>> {
  const match = await newMinesweeperMatch(rules, thinker, seed, options);
  if (match.ok) await lastChoice.remember(browserStore, rules);
  return match;
}

/** Minesweeper on this device: the game, and the ways to start another. */
export function LocalMinesweeper(): ReactNode {
  const { sitting, meta, start } = useLocalMatch(LOCAL);
  const [usual, setUsual] = useState(DEFAULT_RULES);
  useEffect(() => {
    if (sitting !== null) void lastChoice.recall(browserStore).then(setUsual);
  }, [sitting]);

  return (
    <LocalPage
      title="Minesweeper"
      ribbon={
        sitting &&
        (meta?.daily || meta?.challenge) && <Ribbon sitting={sitting} date={meta.daily} />
      }
      help={(close) => <Help onClose={close} />}
      newGame={(close) =>
        sitting && (
          <NewGameDialog
            initial={restartRules(sitting.snapshot(), usual)}
            deal={(rules, options) => deal(rules, undefined, options)}
            onStart={(save) => {
              start(save);
              close();
            }}
            onClose={close}
          />
        )
      }
    >
      <Warning text={(sitting && apologies.get(sitting.snapshot().id)) ?? null} />
      {sitting !== null && <Match sitting={sitting} usual={usual} start={start} />}
    </LocalPage>
  );
}

interface MatchProps {
  readonly sitting: Sitting<Minesweeper>;
  readonly usual: Rules;
  start(save: Save<Minesweeper>): void;
}

function Match({ sitting, usual, start }: MatchProps): ReactNode {
  const scene = useObserved(sitting);
  const [said, setSaid] = useState<{ about: typeof scene; message: Message } | null>(null);
  const say = (tone: Message["tone"], text: string): void =>
    setSaid({ about: sitting.snapshot(), message: { tone, text } });
  const search = useRef<AbortController>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: any other match outdates the search
  useEffect(() => () => search.current?.abort(), [sitting]);

  const exits = exitsOf(scene.view, {
    async restart() {
      search.current?.abort();
      search.current = new AbortController();
      const { signal } = search.current;
      const rules = restartRules(scene, usual);
      if (rules.noGuess) say("info", "Looking for a board that needs no guess…");
      const match = await newMinesweeperMatch(rules, thinker, undefined, { signal });
      if (signal.aborted) return;
      if (!match.ok) return say("refusal", match.error.reason);
      void abandon(sitting);
      start(match.value);
    },
    retry: (layout) => start(unwrap(matchOn(layout, scene.view.rules))),
    exportBoard(layout) {
      const sent = downloadBoard(`minesweeper-${scene.id}.mbf`, layout);
      if (!sent.ok) say("refusal", sent.error.reason);
    },
  });
  return (
    <MinesweeperGame
      sitting={sitting}
      thinker={thinker}
      exits={exits}
      notice={said?.about === scene ? said.message : null}
    />
  );
}
