import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/minesweeper-drills";
import { t as terminal } from "@pegbox/messages/minesweeper-terminal";
import type { KeyHelp } from "@pegbox/play";
import {
  DRILL_KEYS,
  type DrillScreen,
  describeBest,
  drillAbout,
  drillActions,
  drillTitle,
  pressDrillKey,
} from "@pegbox/play/games/minesweeper/drills";
import { useTimer } from "@pegbox/play/games/minesweeper/react";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect } from "react";
import { beforeLeaving } from "../../../frame/exit.ts";
import { useLeaving } from "../../../frame/screen/leaving.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { DiagramPage } from "../diagram/DiagramPage.tsx";

const KEYS: readonly KeyHelp[] = [
  ...DRILL_KEYS,
  { keys: "Esc", does: t.title() },
  { keys: terminal.click(), does: t.openDoes() },
  { keys: terminal.rightClick(), does: terminal.flag() },
];

interface Props {
  readonly screen: DrillScreen;
  list(): Promise<ReactElement>;
  again(): Promise<ReactElement>;
}

/** A round of drills. */
export function Drill({ screen, list, again }: Props): ReactElement {
  const { leaveFor } = useLeaving(screen);
  const viewModel = useObserved(screen);
  const time = useTimer(viewModel.timer);
  useEffect(() => beforeLeaving(screen.close), [screen]);

  const { kind, stage, at, drills, results, best, prompt, remark, warning } = viewModel;
  const paint = stage === "solved" ? tone.good : stage === "missed" ? tone.bad : tone.strong;
  const said = say(remark?.message ?? "");
  const playing = [
    { key: " ", label: terminal.open() },
    { key: "f", label: terminal.flag() },
  ];
  return (
    <DiagramPage
      title={t.heading({ title: drillTitle(kind) })}
      detail={[
        t.place({ at: at + 1, positions: drills.length }),
        describeBest({ [kind]: best }, kind),
      ]
        .filter(Boolean)
        .join(" · ")}
      diagram={viewModel}
      frame={{
        won: stage === "over" && results.every(Boolean),
        lid: stage === "waiting" ? "Enter" : null,
        mines: viewModel.minesLeft,
        face: drills
          .map((_, place) => (place >= results.length ? "·" : results[place] ? "+" : "x"))
          .join(""),
        readout: time,
      }}
      words={[
        paint(prompt),
        remark?.tone === "refusal" ? tone.bad(said) : said,
        warning === null ? "" : tone.bad(warning),
        remark === null ? tone.quiet(drillAbout(kind)) : "",
      ]}
      offers={[
        ...(stage === "playing" ? playing : []),
        // `pressDrillKey` runs these, by the round as it is at that moment.
        ...drillActions(screen, leaveFor(again)).map(({ key, label }) => ({ key, label })),
        { key: "Escape", label: t.title(), run: leaveFor(list) },
        { key: "q", label: common.quit() },
      ]}
      keys={KEYS}
      onKey={(key) => pressDrillKey(screen, key, leaveFor(again))}
      onCover={screen.pause}
      onClick={(cell, button) => {
        if (stage === "waiting") screen.goOn();
        else if (cell !== null && button === "left") screen.open(cell);
        else if (cell !== null && button === "right") screen.flag(cell);
      }}
    />
  );
}
