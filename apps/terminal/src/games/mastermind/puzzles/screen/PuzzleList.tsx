import { PRESET_NAMES, PRESETS, palette } from "@pegbox/core/mastermind";
import { LEVELS } from "@pegbox/core/mastermind/deduction";
import { dayOfYear } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/mastermind-puzzle-terminal";
import { t as puzzles } from "@pegbox/messages/mastermind-puzzles";
import {
  describeBoard,
  type Overview,
  type PuzzleChoice,
  puzzleTitle,
  recipeOf,
  STANDING_MARKS,
} from "@pegbox/play/games/mastermind/puzzles";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Clickable } from "../../../../frame/screen/Clickable.tsx";
import { Lines } from "../../../../frame/screen/Lines.tsx";
import { Page } from "../../../../frame/screen/Page.tsx";
import { useShell } from "../../../../frame/screen/shell.ts";
import { clamp, padEnd, wrap } from "../../../../frame/screen/text.ts";
import { tone } from "../../../../frame/screen/theme.ts";

const LABEL_WIDTH = 9;
const WIDTH = 76;
const STEPS = new Map<string, readonly [down: number, across: number]>([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

interface Cell {
  readonly label: string;
  readonly choice: PuzzleChoice;
  readonly standing?: keyof typeof STANDING_MARKS;
}

interface Props {
  readonly overview: Overview;
  nextSeed(): string;
  open(choice: PuzzleChoice): Promise<ReactElement>;
}

/** The ladder, the week's dailies and new puzzles. Enter plays the lowest rung that is unsolved. */
export function PuzzleList({ overview, nextSeed, open }: Props): ReactElement {
  const { go, menu } = useShell();
  const [seed] = useState(nextSeed);
  const [preset, setPreset] = useState(0);
  const lines = linesOf(overview, { board: PRESETS[PRESET_NAMES[preset] ?? "original"], seed });
  const [[row, column], setCursor] = useState(() => {
    const { choice } = overview.next ?? overview.dailies[0] ?? {};
    const columns = lines.map(({ cells }) => cells.findIndex((cell) => cell.choice === choice));
    return [columns.findIndex((at) => at >= 0), Math.max(...columns)] as const;
  });
  const chosen = lines[row]?.cells[column];

  function onKey(key: string): boolean {
    const [down, across] = STEPS.get(key) ?? [0, 0];
    const next = (row + down + lines.length) % lines.length;
    setCursor([next, clamp(column + across, 0, (lines[next]?.cells.length ?? 1) - 1)]);
    return STEPS.has(key);
  }

  function paint(cell: Cell): string {
    const { label, standing = "open" } = cell;
    const text = `${label}${STANDING_MARKS[standing] || " "}`;
    if (cell === chosen) return tone.chosen(`▸${text}`);
    return ` ${standing === "open" ? text : tone.good(text)}`;
  }

  const play = (cell: Cell | undefined) => (): void => cell && go(open(cell.choice));
  const changeRules = (): void => setPreset((preset + 1) % PRESET_NAMES.length);
  return (
    <Page
      title={puzzles.puzzles()}
      detail={puzzles.ladderSolved({ solved: overview.solved, rungs: overview.rungs.length })}
      notes={chosen === undefined ? [] : notesOn(chosen)}
      offers={[
        { key: "Enter", label: t.play(), run: play(chosen) },
        { key: "↑↓←→", label: t.choose() },
        ...(chosen?.choice.type === "random"
          ? [{ key: "r", label: t.rules(), run: changeRules }]
          : []),
        { key: "Escape", label: common.menu(), run: () => go(menu()) },
        { key: "q", label: common.quit() },
      ]}
      onKey={onKey}
    >
      {() => (
        <Box flexDirection="column" rowGap={1} width={WIDTH}>
          <Lines lines={wrap(puzzles.introduction(), WIDTH)} />
          {lines.map(({ label, cells }) => (
            <Box key={label}>
              <Lines lines={[padEnd(tone.accent(label), LABEL_WIDTH)]} />
              {cells.map((cell) => (
                <Clickable key={cell.label} onClick={play(cell)}>
                  <Lines lines={[paint(cell)]} />
                </Clickable>
              ))}
            </Box>
          ))}
          <Lines lines={[tone.quiet(puzzles.legend())]} />
        </Box>
      )}
    </Page>
  );
}

function linesOf(
  { rungs, dailies, unfinished }: Overview,
  fresh: Pick<ReturnType<typeof recipeOf>, "board" | "seed">,
): { label: string; cells: Cell[] }[] {
  return [
    ...LEVELS.map((level) => ({
      label: puzzles.level({ level }),
      cells: rungs
        .filter((rung) => rung.level === level)
        .map((rung) => ({ ...rung, label: String(rung.choice.rung).padStart(2) })),
    })),
    {
      label: t.dailies(),
      cells: dailies.map((daily, back) => ({
        ...daily,
        label: back === 0 ? puzzles.today() : ` ${dayOfYear(daily.choice.date)}`,
      })),
    },
    {
      label: t.endless(),
      cells: [
        ...LEVELS.map<Cell>((level) => ({
          label: puzzles.level({ level }),
          choice: { type: "random", level, ...fresh },
        })),
        ...(unfinished === null ? [] : [{ label: puzzles.resume(), choice: unfinished }]),
      ],
    },
  ];
}

function notesOn({ choice }: Cell): string[] {
  const { board, level } = recipeOf(choice);
  return [
    tone.strong(
      t.heading({ title: puzzleTitle(choice), board: describeBoard(board, palette(board)) }),
    ),
    puzzles.levelAbout({ level }),
  ];
}
