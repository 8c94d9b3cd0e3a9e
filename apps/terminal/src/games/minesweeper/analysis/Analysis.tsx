import { FLAG, HIDDEN, isHidden, sizeOf } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t as analysis } from "@pegbox/messages/minesweeper-analysis";
import { t } from "@pegbox/messages/minesweeper-practice-terminal";
import { t as terminal } from "@pegbox/messages/minesweeper-terminal";
import type { KeyHelp } from "@pegbox/play";
import { symbolAt } from "@pegbox/play/games/minesweeper";
import {
  ANALYSIS_KEYS,
  type AnalysisScreen,
  analysisActions,
  pressAnalysisKey,
} from "@pegbox/play/games/minesweeper/analysis";
import { useObserved } from "@pegbox/play/react";
import { type ReactElement, useEffect, useState } from "react";
import { beforeLeaving } from "../../../frame/exit.ts";
import { Reader } from "../../../frame/screen/Reader.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { wrap } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { DiagramPage } from "../diagram/DiagramPage.tsx";
import { PastePosition } from "./PastePosition.tsx";
import { SizeForm } from "./SizeForm.tsx";

const KEYS: readonly KeyHelp[] = [
  ...ANALYSIS_KEYS,
  { keys: "V", does: t.pasteDoes() },
  { keys: "N", does: t.sizeDoes() },
  { keys: "S", does: t.stepsDoes() },
  { keys: "Esc", does: common.menu() },
  { keys: terminal.click(), does: t.clickAsks() },
  { keys: terminal.rightClick(), does: terminal.flag() },
];

/** A position that is drawn or pasted, with its odds and reasons. */
export function Analysis({ screen }: { screen: AnalysisScreen }): ReactElement {
  const { go, menu } = useShell();
  const viewModel = useObserved(screen);
  const [over, setOver] = useState<"paste" | "steps" | null>(null);
  useEffect(() => beforeLeaving(screen.saved), [screen]);

  const { sketch, cursor, prompt, remark, reason, steps, legend } = viewModel;
  const close = (): void => setOver(null);
  const numbered = steps.map((step, at) => t.step({ number: at + 1, step }));
  if (over === "paste") return <PastePosition take={screen.paste} onClose={close} />;
  if (over === "steps") {
    const prose = (width: number): string[] =>
      numbered.flatMap((step) => [...wrap(step, width), ""]);
    return <Reader title={analysis.steps()} prose={prose} onClose={close} />;
  }

  const { width, height } = sizeOf(sketch.rows);
  const [hint, ...edits] = analysisActions(screen);
  return (
    <DiagramPage
      title={analysis.title()}
      detail={`${width}×${height}`}
      diagram={viewModel}
      frame={{
        won: false,
        lid: null,
        mines: sketch.mines ?? "?",
        face: "",
        readout: cursor.join(","),
      }}
      words={[
        (viewModel.analysis?.ok === false ? tone.bad : tone.strong)(prompt),
        sketch.mines === null ? t.howToSetMines() : say(remark?.message ?? reason ?? ""),
        legend === null ? "" : tone.quiet(say(legend)),
        tone.quiet(t.howToDraw()),
      ]}
      offers={[
        ...(hint ? [hint] : []),
        ...(steps.length > 0
          ? [{ key: "s", label: analysis.steps(), run: () => setOver("steps") }]
          : []),
        { key: "v", label: analysis.paste(), run: () => setOver("paste") },
        {
          key: "n",
          label: t.size(),
          run: () => go(<SizeForm screen={screen} back={<Analysis screen={screen} />} />),
        },
        ...edits,
        { key: "Escape", label: common.menu(), run: () => go(screen.saved().then(menu)) },
        { key: "q", label: common.quit() },
      ]}
      keys={KEYS}
      onKey={(key) => pressAnalysisKey(screen, key)}
      onClick={(cell, button) => {
        if (cell === null) return;
        const symbol = symbolAt(sketch.rows, cell);
        if (button !== "right" || !isHidden(symbol)) screen.select(cell);
        else screen.write(cell, symbol === FLAG ? HIDDEN : FLAG);
      }}
    />
  );
}
