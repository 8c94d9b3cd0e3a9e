import { t } from "@pegbox/messages/terminal-history";
import { openReplay, type Summary } from "@pegbox/play/features/replays";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState } from "react";
import type { App } from "../../../frame/plugins.ts";
import { ShellContext, useShell } from "../../../frame/screen/shell.ts";
import type { Size } from "../../../frame/screen/terminal.ts";
import { tone } from "../../../frame/screen/theme.ts";

/** A held arrow key passes over games without opening each. */
const SETTLE_MS = 60;
const BORDER = 2;

interface Ending {
  readonly id: string;
  draw(room: Size): ReactElement;
  close(): void;
}

interface Props {
  readonly app: App;
  readonly summary: Summary;
  readonly room: Size;
}

/** How a game ended. An unfinished one is not drawn, since others may be looking on. */
export function Preview({ app, summary, room }: Props): ReactElement {
  const shell = useShell();
  const [ending, setEnding] = useState<Ending | null>(null);
  useEffect(() => ending?.close, [ending]);
  useEffect(() => {
    if (!summary.over) return;
    let wanted = true;
    const timeout = setTimeout(async () => {
      // Opening the replay says what is wrong with a record that cannot be read.
      const loaded = await loadEnding(app, summary).catch(() => null);
      if (wanted) setEnding(loaded);
      else loaded?.close();
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timeout);
    };
  }, [app, summary]);

  return (
    <Box
      width={room.columns}
      height={room.rows}
      flexShrink={0}
      borderStyle="round"
      borderDimColor
      alignItems="center"
      justifyContent="center"
    >
      {!summary.over && <Text>{tone.quiet(t.replayUnfinished())}</Text>}
      {/* It is only a picture, so it hears no keys or clicks. */}
      <ShellContext value={{ ...shell, keyHandlers: new Set(), clickHandlers: new Set() }}>
        {ending?.id === summary.id &&
          ending.draw({ columns: room.columns - BORDER, rows: room.rows - BORDER })}
      </ShellContext>
    </Box>
  );
}

async function loadEnding({ store, games }: App, { family, id }: Summary): Promise<Ending | null> {
  const game = await (await games[family]()).entry.loadHistoryGame();
  const { ReplayFrame } = await game.loadReplayView();
  const runner = game.createJobRunner();
  const opened = await openReplay(store, game.commentator, id, runner);
  if (!opened.ok) return null;
  const replay = opened.value;
  // Closed first, so that the last move is not graded.
  replay.close();
  replay.goTo(replay.length);
  const { handle } = replay.snapshot();
  return {
    id,
    draw: (room) => <ReplayFrame key={id} handle={handle} runner={runner} room={room} />,
    close: () => runner.close(),
  };
}
