import { printable } from "@pegbox/core";
import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import { t as common } from "@pegbox/messages/common";
import { t as games } from "@pegbox/messages/games";
import type { Action, JobRunner, MatchHandle, Store } from "@pegbox/play";
import type { MinesweeperJobs } from "@pegbox/play/games/minesweeper";
import {
  describeRace,
  ownBoard,
  type Racer,
  raceFacts,
  racersOf,
} from "@pegbox/play/games/minesweeper/race";
import { useObserved } from "@pegbox/play/react";
import { Box, Text } from "ink";
import { type ReactElement, useState } from "react";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { clamp } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { Game } from "./Game.tsx";

/** The least is what an expert board leaves of 80 columns. */
const BARS = { least: 11, most: 24, alone: 50 };

interface Props {
  readonly handle: MatchHandle<MinesweeperRace>;
  readonly runner: JobRunner<MinesweeperJobs>;
  readonly exits: readonly Action[];
  readonly store?: Store;
}

/** A seat's own board beside everyone's progress. A spectator gets the progress alone. */
export function Race({ handle, exits: offered, ...game }: Props): ReactElement {
  const { size } = useShell();
  const snapshot = useObserved(handle);
  const [board] = useState(() => ownBoard(handle));
  // Enter reveals a cell for as long as the race is on.
  const exits = offered.filter(({ key }) => key !== "Enter" || snapshot.status.over);
  const headline = describeRace(snapshot);
  const racers = racersOf(snapshot);
  if (snapshot.view.own !== null) {
    const width = clamp(size.columns - 80 + BARS.least, BARS.least, BARS.most);
    const aside = { width, node: <Bars racers={racers} width={width} /> };
    return <Game {...game} exits={exits} handle={board} headline={headline} aside={aside} />;
  }
  return (
    <Page
      title={games.minesweeper()}
      detail={raceFacts(snapshot.view.rules).join(" · ")}
      notes={[tone.strong(printable(headline ?? ""))]}
      offers={[...exits, { key: "q", label: common.quit() }]}
    >
      {() => <Bars racers={racers} width={BARS.alone} />}
    </Page>
  );
}

function Bars({ racers, width }: { racers: readonly Racer[]; width: number }): ReactElement {
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      {racers.map(({ seat, name, own, standing, percent, state }) => {
        const filled = Math.floor((percent * width) / 100);
        const paint = { racing: own ? tone.accent : tone.strong, out: tone.bad, done: tone.good }[
          standing
        ];
        return (
          <Box key={seat} flexDirection="column">
            <Box justifyContent="space-between" columnGap={1}>
              <Text wrap="truncate" bold={own}>
                {printable(name)}
              </Text>
              <Box flexShrink={0}>
                <Text>{paint(state)}</Text>
              </Box>
            </Box>
            <Text>{paint("━".repeat(filled)) + tone.quiet("┄".repeat(width - filled))}</Text>
          </Box>
        );
      })}
    </Box>
  );
}
