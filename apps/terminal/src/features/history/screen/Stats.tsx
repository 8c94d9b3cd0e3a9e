import type { JobRunner } from "@pegbox/play";
import { describeUnreadable, type StatisticsSheet } from "@pegbox/play/features";
import type { MastermindJobs } from "@pegbox/play/games/mastermind";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import { Reader } from "../../../frame/screen/Reader.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { sectionLines } from "../charts.ts";

interface Props {
  readonly sheet: StatisticsSheet;
  readonly coach: JobRunner<MastermindJobs>;
}

export function statsPage(sheet: Props["sheet"], coach: Props["coach"]): ReactElement {
  return <Stats sheet={sheet} coach={coach} />;
}

/** A tab for each game. The coach's figures are filled in as they come. */
function Stats({ sheet, coach }: Props): ReactElement {
  const { size } = useShell();
  const { sections, unreadable } = useObserved(sheet);
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      sections.findIndex(({ figures }) => figures.length > 0),
    ),
  );
  useEffect(() => {
    void sheet.refine(coach);
    return coach.close;
  }, [sheet, coach]);

  const turn = (step: number): void => setAt((at + step + sections.length) % sections.length);
  const section = sections[at];
  const tabs = sections.map(({ title }, index) =>
    index === at ? tone.chosen(` ▸ ${title} `) : `   ${title} `,
  );
  const warning = describeUnreadable(unreadable);

  function prose(width: number): string[] {
    const notes = [...(section?.notes ?? []), ...(warning === null ? [] : [tone.bad(warning)])];
    const lines = [
      tabs.join("  "),
      "",
      ...(section ? sectionLines({ ...section, notes }, width) : []),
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
      title="Statistics"
      prose={prose}
      offers={[{ key: "←→", label: "Game", run: () => turn(1) }]}
      onKey={(key) => {
        if (key === "ArrowRight" || key === "Tab") turn(1);
        else if (key === "ArrowLeft" || key === "Shift+Tab") turn(-1);
      }}
    />
  );
}
