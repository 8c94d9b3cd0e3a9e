import { actionFor } from "@pegbox/play/frame/keys";
import { Box, Text } from "ink";
import { type ReactElement, type ReactNode, useContext } from "react";
import { BannerContext } from "./banner.ts";
import { KeyLine, type Offer } from "./KeyLine.tsx";
import { Lines } from "./Lines.tsx";
import { useHandler, useShell } from "./shell.ts";
import type { Size } from "./terminal.ts";
import { centre, widthOf, wrap } from "./text.ts";
import { tone } from "./theme.ts";

const MARGIN = 1;
const NOTE_LINES = { least: 2, most: 6 };
const PANEL: Size = { columns: 96, rows: 28 };

export interface LayoutProps {
  readonly title: string;
  /** Stands at the right of the header: the rules in force, say. */
  readonly detail?: string;
  /** Painted sentences for above the key line. Room is kept for two lines, so the body stays still. */
  readonly notes?: readonly string[];
  /** In order of importance. */
  readonly offers: readonly Offer[];
  /** Gets the keys that no offer runs. Returns whether it took one. */
  readonly onKey?: (key: string) => boolean;
  /** In a large window the body stands in a border, which holds a small one together. */
  readonly panel?: boolean;
  /** Draws the body, which is centred in the room that it is given. */
  readonly children: (room: Size) => ReactNode;
}

/** The shape of every screen: a header, a body, notes, and the keys on the bottom line. */
export function Layout({
  title,
  detail = "",
  notes,
  offers: own,
  onKey,
  panel = false,
  children,
}: LayoutProps): ReactElement {
  const { size, keyHandlers } = useShell();
  const banner = useContext(BannerContext);
  const offers = banner?.offer ? own.toSpliced(1, 0, banner.offer) : own;
  const columns = size.columns - 2 * MARGIN;
  const said = (notes ?? []).flatMap((note) => wrap(note, columns)).slice(0, NOTE_LINES.most);
  const foot = banner?.foot ?? [];
  const kept = notes === undefined ? 1 : Math.max(said.length, NOTE_LINES.least);
  const noteRows = foot.length === 1 && !said[kept - 1] ? kept - 1 : kept;
  const rows = size.rows - 2 - noteRows - foot.length;
  const inPanel = panel && columns >= PANEL.columns && rows >= PANEL.rows;

  useHandler(keyHandlers, (key) => {
    const run = actionFor(offers, key)?.run;
    run?.();
    return run !== undefined || (onKey?.(key) ?? false);
  });

  return (
    <Box flexDirection="column" width={size.columns} height={size.rows} paddingX={MARGIN}>
      <Box justifyContent="space-between" columnGap={2} height={1} flexShrink={0}>
        <Lines lines={[tone.chosen(` ${title} `)]} />
        <Text wrap="truncate">{heading(banner?.text, detail, columns - widthOf(title) - 4)}</Text>
      </Box>
      <Box height={rows} flexShrink={0} alignItems="center" justifyContent="center">
        {inPanel ? (
          <Box borderStyle="round" borderDimColor paddingX={4} paddingY={1} flexShrink={0}>
            {children({ columns: columns - 10, rows: rows - 4 })}
          </Box>
        ) : (
          children({ columns, rows })
        )}
      </Box>
      <Box height={noteRows} flexShrink={0}>
        <Lines lines={said.slice(0, noteRows).map((line) => centre(line, columns))} />
      </Box>
      {foot.map((line, row) => (
        <Box key={row} height={1} flexShrink={0}>
          <Text wrap="truncate">{line}</Text>
        </Box>
      ))}
      <Box justifyContent="center">
        <KeyLine offers={offers} width={columns} />
      </Box>
    </Box>
  );
}

/** The top line's right side. A long detail loses its last parts whole, and is not cut in a word. */
function heading(banner: string | undefined, detail: string, room: number): string {
  const line = [banner, tone.quiet(detail)].filter(Boolean).join("  ");
  const last = detail.lastIndexOf(" · ");
  return widthOf(line) <= room || last < 0 ? line : heading(banner, detail.slice(0, last), room);
}
