import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/minesweeper-drills";
import { t as terminal } from "@pegbox/messages/terminal";
import {
  type BestDrillTimes,
  DRILL_KINDS,
  type DrillKind,
  describeBest,
  drillAbout,
  drillTitle,
} from "@pegbox/play/games/minesweeper/drills";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { padEnd, wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";

const WIDTH = 60;
const TITLE_WIDTH = 24;
const ROOMY_ROWS = 24;
const STEPS = new Map([
  ["ArrowUp", -1],
  ["k", -1],
  ["ArrowDown", 1],
  ["j", 1],
  ["Tab", 1],
]);

interface Props {
  readonly times: BestDrillTimes;
  readonly first: DrillKind;
  /** Why the first could not be opened. */
  readonly problem: string;
  open(kind: DrillKind): Promise<ReactElement>;
}

export function DrillList({ times, first, problem, open }: Props): ReactElement {
  const { go, menu } = useShell();
  const [chosen, choose] = useState(first);

  function onKey(key: string): boolean {
    const at = DRILL_KINDS.indexOf(chosen) + (STEPS.get(key) ?? 0);
    choose(DRILL_KINDS.at(at % DRILL_KINDS.length) ?? chosen);
    return STEPS.has(key);
  }

  function paint(kind: DrillKind): string {
    const title =
      kind === chosen ? tone.chosen(` ▸ ${drillTitle(kind)} `) : `   ${drillTitle(kind)}`;
    const best = describeBest(times, kind);
    return padEnd(title, TITLE_WIDTH) + (kind in times ? tone.good : tone.quiet)(best);
  }

  return (
    <Page
      panel
      title={t.title()}
      notes={[problem !== "" && chosen === first ? tone.bad(problem) : drillAbout(chosen)]}
      offers={[
        { key: "Enter", label: terminal.play(), run: () => go(open(chosen)) },
        { key: "↑↓", label: terminal.choose() },
        { key: "Escape", label: common.menu(), run: () => go(menu()) },
        { key: "q", label: common.quit() },
      ]}
      onKey={onKey}
    >
      {({ rows }) => (
        <Box flexDirection="column" width={WIDTH} rowGap={rows >= ROOMY_ROWS ? 1 : 0}>
          <Lines lines={[...wrap(t.introduction(), WIDTH), ""]} />
          {DRILL_KINDS.map((kind) => (
            <Clickable key={kind} onClick={() => go(open(kind))}>
              <Lines lines={[paint(kind)]} />
            </Clickable>
          ))}
        </Box>
      )}
    </Page>
  );
}
