import { t } from "@pegbox/messages/calendar";
import { t as common } from "@pegbox/messages/common";
import { localDate } from "@pegbox/play/features/dailies";
import {
  addDays,
  addMonths,
  type CalendarDay,
  calendarLegend,
  DAY_MARKS,
  describeDay,
  type Calendar as Months,
  weekdayNames,
} from "@pegbox/play/features/dailies/calendar";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import type { Click } from "../../../frame/screen/input.ts";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { centre, spaces } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";

const CELL = 7;
const WEEKS = 6;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

interface Props {
  readonly game: string;
  readonly months: Months;
  readonly date: string;
  open(date: string): Promise<ReactElement>;
  back(): Promise<ReactElement>;
}

/** A game's dailies by the month. Each day up to today opens its own. */
export function Calendar({ game, months, date, open, back }: Props): ReactElement {
  const { go } = useShell();
  const [chosen, setChosen] = useState(date);
  const choose = (next: string): void => setChosen(next > localDate() ? localDate() : next);
  const { title, weeks } = months(chosen);
  const day = weeks.flat().find((each) => each?.date === chosen);

  function onKey(key: string): boolean {
    const step = STEPS[key];
    if (step !== undefined) choose(addDays(chosen, step));
    return step !== undefined;
  }

  function onClick({ x, y }: Click): void {
    const clicked = weeks[y >> 1]?.[Math.floor(x / CELL)];
    if (clicked?.date === chosen) go(open(chosen));
    else if (clicked) choose(clicked.date);
  }

  const heading = weekdayNames().map((name) => tone.quiet(centre(name, CELL - 1).padEnd(CELL)));
  return (
    <Page
      title={t.title({ game })}
      notes={[day ? describeDay(day) : "", tone.quiet(calendarLegend().join("   "))]}
      offers={[
        { key: "Enter", label: t.open(), run: () => go(open(chosen)) },
        { key: "←→↑↓", label: t.chooseDay() },
        { key: "[", label: t.earlier(), repeats: true, run: () => choose(addMonths(chosen, -1)) },
        { key: "]", label: t.later(), repeats: true, run: () => choose(addMonths(chosen, 1)) },
        { key: "Escape", label: common.back(), run: () => go(back()) },
      ]}
      onKey={onKey}
    >
      {() => (
        <Box flexDirection="column" alignItems="center" rowGap={1}>
          <Lines lines={[centre(tone.accent(title), 7 * CELL), "", heading.join("")]} />
          <Clickable height={2 * WEEKS} onClick={onClick}>
            <Lines
              lines={weeks.flatMap((week) => [
                week.map((each) => drawDay(each, chosen)).join(""),
                "",
              ])}
            />
          </Clickable>
        </Box>
      )}
    </Page>
  );
}

function drawDay(day: CalendarDay | null, chosen: string): string {
  if (day === null) return spaces(CELL);
  const { state } = day;
  const mark = state === "open" || state === "future" ? " " : DAY_MARKS[state];
  const text = `${String(day.day).padStart(2)} ${mark}`;
  if (day.date === chosen) return `${tone.chosen(` ▸${text}`)} `;
  const paint = {
    won: tone.good,
    solved: tone.good,
    lost: tone.bad,
    begun: tone.accent,
    open: String,
    future: tone.quiet,
  };
  return `  ${paint[state](text)} `;
}
