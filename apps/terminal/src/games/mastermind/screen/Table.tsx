import { palette } from "@pegbox/core/mastermind";
import { type MastermindScreen, mayMend, type ViewModel } from "@pegbox/play/games/mastermind";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useState } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import type { Click } from "../../../frame/screen/input.ts";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { useHandler, useShell } from "../../../frame/screen/shell.ts";
import type { Size } from "../../../frame/screen/terminal.ts";
import { clamp } from "../../../frame/screen/text.ts";
import { activeRow, drawBoard } from "./board.ts";
import { fitGame, GAP, GUTTER } from "./fit.ts";
import { drawPalette } from "./palette.ts";
import { drawSide } from "./side.ts";
import { useProgress } from "./useProgress.ts";
import { useReveal } from "./useReveal.ts";

interface Props {
  readonly screen: MastermindScreen;
  readonly viewModel: ViewModel;
  readonly room: Size;
}

/** The board over its palette, and the panel beside them. */
export function Table({ screen, viewModel, room }: Props): ReactElement {
  const { rules } = viewModel.snapshot.view;
  const fit = fitGame(rules, room);
  const first = useScroll(viewModel, fit.rows);
  const board = drawBoard(viewModel, fit, first, useReveal(viewModel.round));
  const colours = drawPalette(viewModel, fit.palettePeg);
  const coached = fit.coach !== "none" && !viewModel.snapshot.refereed;
  const progress = useProgress(viewModel, coached && viewModel.round.phase !== "over");
  const beside = fit.paletteBeside ? colours.length + 1 : 0;
  const side = drawSide(viewModel, coached ? progress : null, fit, room.rows - beside);

  function clickBoard({ x, y, button }: Click): void {
    const place = Math.floor((x - 1 - GUTTER) / fit.peg.width);
    const line = y - 2 - fit.peg.height;
    if (place < 0 || place >= rules.pegs || line >= fit.rows * fit.peg.height) return;
    const row = line < 0 ? "code" : first + Math.floor(line / fit.peg.height);
    const played = viewModel.round.rows.length;
    if (row === (viewModel.drafting === "code" ? "code" : played)) {
      if (button === "right") screen.remove(place);
      else screen.pointAt(place);
    } else if (row !== "code" && row < played) {
      if (viewModel.drafting === "row") screen.recall(row);
      else if (mayMend(viewModel)) screen.detour({ type: "mend", row });
    }
  }

  function clickPalette({ x, button }: Click): void {
    const colour = palette(rules)[Math.floor(x / fit.palettePeg.width)];
    if (colour === undefined) return;
    if (button === "right") screen.cycleMark(colour);
    else screen.choose(colour);
  }

  const tray = (
    <Clickable repeats onClick={clickPalette}>
      <Lines lines={colours} />
    </Clickable>
  );
  const left = board.length + (fit.paletteBeside ? 0 : colours.length);
  const sideHeight = Math.max(...side.map((column) => column.length)) + beside;
  return (
    <Box columnGap={GAP} height={Math.max(left, Math.min(room.rows, 18), sideHeight)}>
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Clickable onClick={clickBoard}>
          <Lines lines={board} />
        </Clickable>
        {!fit.paletteBeside && tray}
      </Box>
      {[...side.entries()].map(([at, column]) => (
        <Box
          key={at}
          width={fit.sideWidth}
          flexShrink={0}
          flexDirection="column"
          justifyContent="space-between"
          alignItems="flex-start"
        >
          <Lines lines={column} />
          {fit.paletteBeside && at === 0 && tray}
        </Box>
      ))}
    </Box>
  );
}

/** The first row in sight. It follows play, except that the player may scroll until the next move. */
function useScroll(viewModel: ViewModel, rows: number): number {
  const active = activeRow(viewModel);
  const last = viewModel.snapshot.view.rules.turns - rows;
  const position = `${viewModel.snapshot.moves} ${active} ${viewModel.draft.pegs}`;
  const [scrolled, setScrolled] = useState({ position, first: -1 });
  const own = scrolled.position === position && scrolled.first >= 0;
  const first = clamp(own ? scrolled.first : active + 2 - rows, 0, last);
  const steps = new Map([
    ["PageUp", 1 - rows],
    ["PageDown", rows - 1],
    ["WheelUp", -1],
    ["WheelDown", 1],
  ]);
  useHandler(useShell().keyHandlers, (key) => {
    const step = steps.get(key);
    if (step !== undefined) setScrolled({ position, first: clamp(first + step, 0, last) });
    return step !== undefined;
  });
  return first;
}
