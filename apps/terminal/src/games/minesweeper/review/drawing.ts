import { t } from "@pegbox/messages/minesweeper-review";
import { t as terminal } from "@pegbox/messages/minesweeper-review-terminal";
import {
  type Finding,
  marksOf,
  placeOf,
  type ReviewScreen,
  type ReviewViewModel,
  reviewFigures,
} from "@pegbox/play/games/minesweeper/review";
import { clamp, padEnd, spaces, wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";

export const PANEL_WIDTH = 37;
const HALF = 17;
const COLUMNS = { when: 8, name: 17, figure: 9 };

const SIGNS: Readonly<Record<Finding["kind"], string>> = {
  needless: "×",
  flag: "×",
  guess: "?",
  pause: "~",
};

function signOf(kind: Finding["kind"]): string {
  const paint = kind === "pause" ? tone.strong : kind === "guess" ? tone.accent : tone.bad;
  return paint(SIGNS[kind]);
}

export function drawTimeline(screen: ReviewScreen, time: number, width: number): string {
  const columnOf = (place: number): number => Math.round(place * (width - 1));
  const now = columnOf(placeOf(screen.schedule, time));
  const track = Array.from({ length: width }, (_, at) => (at < now ? "━" : tone.quiet("─")));
  for (const { kind, from, to } of marksOf(screen.schedule, screen.snapshot().findings)) {
    track.fill(signOf(kind), columnOf(from), columnOf(to) + 1);
  }
  track[now] = tone.strong("●");
  return track.join("");
}

/** A line of the panel, and the step that a click on it goes to. */
export interface PanelLine {
  readonly text: string;
  readonly step?: number;
}

/** The figures, and as much of the list as fits around the move on show. */
export function drawPanel(
  { subject }: ReviewScreen,
  { review, findings, step }: ReviewViewModel,
  rows: number,
): PanelLine[] {
  const plain = (text: string): PanelLine => ({ text: padEnd(text, PANEL_WIDTH) });
  if (review?.state !== "done") {
    const said = review?.state === "failed" ? t.failed({ reason: review.reason }) : t.grading();
    return wrap(tone.quiet(said), PANEL_WIDTH).slice(0, rows).map(plain);
  }
  const figures = reviewFigures(subject.replay, review.value).map(({ label, value }) => {
    const short = label.slice(0, Math.max(0, HALF - 1 - value.length));
    return tone.quiet(short) + spaces(HALF - short.length - value.length) + tone.strong(value);
  });
  const half = figures.length >> 1;
  const head = [
    tone.accent(t.title()),
    ...figures.slice(0, half).map((left, at) => `${left}   ${figures[half + at]}`),
    "",
    ...(findings.length === 0
      ? wrap(tone.good(t.noGuesses()), PANEL_WIDTH)
      : [tone.accent(t.findings())]),
  ].map(plain);

  const room = rows - head.length;
  const shown = findings.length <= room ? findings.length : room - 1;
  const passed = findings.filter((finding) => finding.step < step).length;
  const above = clamp(passed - (shown >> 1), 0, findings.length - shown);
  const below = findings.length - shown - above;
  return [
    ...head,
    ...findings
      .slice(above, above + shown)
      .map((finding) => lineOf(finding, finding.step === step)),
    ...(above + below > 0 ? [plain(tone.quiet(terminal.more({ above, below })))] : []),
  ].slice(0, rows);
}

function lineOf({ kind, step, when, name, figure }: Finding, current: boolean): PanelLine {
  const cut = (text: string, width: number): string => text.slice(0, width);
  const text =
    cut(name, COLUMNS.name).padEnd(COLUMNS.name) +
    cut(figure, COLUMNS.figure).padStart(COLUMNS.figure) +
    cut(when, COLUMNS.when).padStart(COLUMNS.when);
  return {
    step,
    text: current ? `▸${signOf(kind)} ${tone.chosen(text)}` : ` ${signOf(kind)} ${text}`,
  };
}
