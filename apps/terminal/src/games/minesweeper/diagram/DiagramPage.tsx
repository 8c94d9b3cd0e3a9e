import { sizeOf } from "@pegbox/core/minesweeper";
import { Box } from "ink";
import type { ComponentProps, ReactElement } from "react";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { clamp, wrap } from "../../../frame/screen/text.ts";
import { fitBoard } from "../screen/viewport.ts";
import { DiagramField, type DiagramFieldProps } from "./DiagramField.tsx";

const SIDE = { least: 33, most: 50, share: 0.36 };
const GAP = 3;
/** Kept free under a wide board, so that it seldom shifts when a reason comes. */
const NOTE_LINES = 4;

interface Props
  extends Omit<ComponentProps<typeof Page>, "children" | "notes">,
    Omit<DiagramFieldProps, "room"> {
  /** Painted paragraphs, the most important first. Any that there is no room for are left out. */
  readonly words: readonly string[];
}

/** A position with its words beside it or, if it is too wide for that, below it. */
export function DiagramPage({ diagram, frame, onClick, words, ...page }: Props): ReactElement {
  const { size } = useShell();
  const side = clamp(Math.round(size.columns * SIDE.share), SIDE.least, SIDE.most);
  const columns = size.columns - 2 - side - GAP;
  const board = sizeOf(diagram.rows);
  const beside = fitBoard(board, { ...size, columns }).columns === board.width;
  const notes = fitted(words, size.columns - 2, NOTE_LINES, []);

  return (
    <Page
      {...page}
      notes={
        beside
          ? undefined
          : [...notes, ...Array<string>(Math.max(0, NOTE_LINES - notes.length)).fill("")]
      }
    >
      {(room) => (
        <Box columnGap={GAP} alignItems="center">
          <DiagramField
            diagram={diagram}
            frame={frame}
            onClick={onClick}
            room={beside ? { ...room, columns } : room}
          />
          {beside && (
            <Box width={side}>
              <Lines lines={fitted(words, side, room.rows, [""]).slice(0, room.rows)} />
            </Box>
          )}
        </Box>
      )}
    </Page>
  );
}

/** The first two paragraphs whatever their length, and then as many as fit whole. */
function fitted(
  words: readonly string[],
  width: number,
  height: number,
  between: readonly string[],
): string[] {
  const lines: string[] = [];
  for (const [at, paragraph] of words.filter((one) => one !== "").entries()) {
    const more = [...(at === 0 ? [] : between), ...wrap(paragraph, width)];
    if (at >= 2 && lines.length + more.length > height) break;
    lines.push(...more);
  }
  return lines;
}
