import { t } from "@pegbox/messages/terminal-history";
import type { JobRunner, Jobs } from "@pegbox/play";
import type { Family } from "@pegbox/play/catalogue";
import { describeUnreadable } from "@pegbox/play/features/history";
import type { StatisticsSheet } from "@pegbox/play/features/statistics";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import { Reader } from "../../../frame/screen/Reader.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { sideBySide, widthOf, wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { sectionLines } from "../charts.ts";

const NARROWEST = 60;
const WIDEST = 104;
const GAP = 4;

interface Props {
  readonly sheet: StatisticsSheet;
  readonly runnerOf: (game: Family) => JobRunner<Jobs>;
}

export function statsPage(sheet: Props["sheet"], runnerOf: Props["runnerOf"]): ReactElement {
  return <Stats sheet={sheet} runnerOf={runnerOf} />;
}

/** A tab for each game, or in a wide window a column. The coach's figures are filled in as they come. */
function Stats({ sheet, runnerOf }: Props): ReactElement {
  const { size } = useShell();
  const { sections, unreadable } = useObserved(sheet);
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      sections.findIndex(({ figures }) => figures.length > 0),
    ),
  );
  useEffect(() => {
    const stop = new AbortController();
    const runners: JobRunner<Jobs>[] = [];
    void sheet.refine((game) => {
      const runner = runnerOf(game);
      runners.push(runner);
      return runner;
    }, stop.signal);
    return () => {
      stop.abort();
      for (const runner of runners) runner.close();
    };
  }, [sheet, runnerOf]);

  const turn = (step: number): void => setAt((at + step + sections.length) % sections.length);
  const section = sections[at];
  const tabs = sections.map(({ title }, index) =>
    index === at ? tone.chosen(` ▸ ${title} `) : `   ${title} `,
  );
  const warning = describeUnreadable(unreadable);

  const abreast = size.columns >= sections.length * (NARROWEST + GAP) + GAP;

  function allGames(width: number): string[] {
    const each = Math.floor((width + GAP) / sections.length) - GAP;
    const blocks = sections.map((one) => [
      tone.accent(one.title),
      tone.quiet("─".repeat(each)),
      ...sectionLines(one, each).flatMap((line) =>
        widthOf(line) > each ? wrap(line, each) : line,
      ),
    ]);
    return sideBySide(blocks, each, GAP);
  }

  function prose(width: number): string[] {
    const lines = [
      ...(abreast
        ? allGames(width)
        : [tabs.join("  "), "", ...(section ? sectionLines(section, width) : [])]),
      ...(warning === null ? [] : ["", ...wrap(tone.bad(warning), width)]),
    ];
    // Filling the page keeps the tabs in one place.
    return Array.from(
      { length: Math.max(lines.length, size.rows - 4) },
      (_, row) => lines[row] ?? "",
    );
  }

  return (
    <Reader
      key={at}
      title={t.statistics()}
      prose={prose}
      widest={abreast ? size.columns : WIDEST}
      offers={abreast ? [] : [{ key: "←→", label: t.game(), run: () => turn(1) }]}
      onKey={(key) => {
        if (key === "ArrowRight" || key === "Tab") turn(1);
        else if (key === "ArrowLeft" || key === "Shift+Tab") turn(-1);
      }}
    />
  );
}
