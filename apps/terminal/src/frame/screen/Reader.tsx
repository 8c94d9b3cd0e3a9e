import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal";
import type { Lesson } from "@pegbox/play";
import { type ReactElement, useState } from "react";
import type { Offer } from "./KeyLine.tsx";
import { Layout } from "./Layout.tsx";
import { Lines } from "./Lines.tsx";
import { useShell } from "./shell.ts";
import { clamp, padEnd, sideBySide, wrap } from "./text.ts";
import { tone } from "./theme.ts";

const WIDEST = 74;
/** The header, the key line, and a blank line beside each. */
const ROWS_AROUND = 4;
/** The margins and the scroll bar. */
const COLUMNS_AROUND = 6;
const GAP = 6;

/** Painted lines, no wider than asked. */
export type Prose = (width: number) => readonly string[];

interface Props {
  readonly title: string;
  readonly prose: Prose;
  /** By default it goes to the menu. */
  readonly onClose?: () => void;
  /** The page's own keys. */
  readonly offers?: readonly Offer[];
  readonly onKey?: (key: string) => void;
  /** For what gains by width, as charts do. Running text stays narrow, and takes columns. */
  readonly widest?: number;
}

/** A page of text that scrolls. */
export function Reader({
  title,
  prose,
  onClose,
  offers = [],
  onKey: onOtherKey,
  widest,
}: Props): ReactElement {
  const { size, go, menu } = useShell();
  const close = onClose ?? ((): void => go(menu()));
  const rows = size.rows - ROWS_AROUND;
  const narrow = Math.min(widest ?? WIDEST, size.columns - COLUMNS_AROUND);
  const text = prose(narrow);
  // Two columns only if that saves all scrolling, since the eye would have to go back up.
  const split =
    text.length > rows &&
    text.length <= 2 * rows &&
    2 * narrow + GAP <= size.columns - COLUMNS_AROUND;
  const lines = split ? sideBySide([text.slice(0, rows), text.slice(rows)], narrow, GAP) : text;
  const width = split ? 2 * narrow + GAP : narrow;
  const last = Math.max(0, lines.length - rows);
  const [wanted, setTop] = useState(0);
  const top = Math.min(wanted, last);
  const steps = new Map([
    ["ArrowUp", -1],
    ["ArrowDown", 1],
    ["WheelUp", -3],
    ["WheelDown", 3],
    ["PageUp", 1 - rows],
    ["PageDown", rows - 1],
    [" ", rows - 1],
    ["Home", -last],
    ["End", last],
  ]);

  function onKey(key: string): boolean {
    const step = steps.get(key);
    if (step !== undefined) setTop(clamp(top + step, 0, last));
    else if (/^(Enter|[qQ?])$/.test(key)) close();
    else onOtherKey?.(key);
    return true;
  }

  const thumb = Math.max(1, Math.floor((rows * rows) / lines.length));
  const thumbTop = Math.round((top / last) * (rows - thumb));
  const bar = (row: number): string =>
    last === 0
      ? ""
      : row >= thumbTop && row < thumbTop + thumb
        ? tone.accent("┃")
        : tone.quiet("│");
  const scrolling = [
    { key: "↑↓", label: t.scroll() },
    { key: " ", label: t.nextPage() },
  ];
  const shown = lines.slice(top, top + rows).map((line, row) => padEnd(line, width + 2) + bar(row));
  return (
    <Layout
      title={title}
      offers={[
        ...offers,
        ...(last > 0 ? scrolling : []),
        { key: "Escape", label: common.back(), run: close },
      ]}
      onKey={onKey}
    >
      {() => <Lines lines={["", ...shown]} />}
    </Layout>
  );
}

export function lessonProse<Example>(
  lessons: readonly Lesson<Example>[],
  drawExample: (example: Example) => readonly string[],
): Prose {
  return (width) =>
    lessons
      .flatMap(({ title, paragraphs, example }) => [
        tone.accent(title),
        ...paragraphs.flatMap((paragraph) => [...wrap(paragraph, width), ""]),
        ...(example === undefined ? [] : [...drawExample(example), ""]),
      ])
      .slice(0, -1);
}
