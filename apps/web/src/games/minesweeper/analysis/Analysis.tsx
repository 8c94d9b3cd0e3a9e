import { type Cell, FLAG, HIDDEN, isHidden } from "@pegbox/core/minesweeper";
import { say } from "@pegbox/messages";
import { t as analysis } from "@pegbox/messages/minesweeper-analysis";
import { t } from "@pegbox/messages/minesweeper-practice-web";
import { symbolAt } from "@pegbox/play/games/minesweeper";
import {
  type AnalysisScreen,
  type AnalysisViewModel,
  analysisActions,
  pressAnalysisKey,
} from "@pegbox/play/games/minesweeper/analysis";
import { useObserved } from "@pegbox/play/react";
import { type ReactNode, useEffect, useState } from "react";
import { keepFocus } from "../../../frame/keepFocus.ts";
import { Status } from "../../../frame/Status.tsx";
import { siteAddress } from "../../../frame/sitePath.ts";
import { useKeys } from "../../../frame/useKeys.ts";
import { ActionButton } from "../../../ui/Button.tsx";
import { Card, Note } from "../../../ui/Card.tsx";
import { Share } from "../../../ui/Share.tsx";
import { DiagramBoard } from "../diagram/DiagramBoard.tsx";
import layout from "../diagram/Layout.module.css";
import styles from "./Analysis.module.css";
import { BoardCard, MineCount, PasteCard } from "./cards.tsx";
import { Palette } from "./Palette.tsx";
import { useAddress } from "./useAddress.ts";

export function Analysis({ screen }: { screen: AnalysisScreen }): ReactNode {
  const viewModel = useObserved(screen);
  const { sketch, cursor, prompt, remark } = viewModel;
  const [pen, setPen] = useState<string | null>(null);
  const path = useAddress(screen, sketch);
  useKeys((key) => pressAnalysisKey(screen, key));

  useEffect(() => {
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      if (target instanceof Element && target.matches("input, textarea")) return;
      screen.paste(clipboardData?.getData("text") ?? "");
    }
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, [screen]);

  function flag(cell: Cell): void {
    const symbol = symbolAt(sketch.rows, cell);
    if (isHidden(symbol)) screen.write(cell, symbol === FLAG ? HIDDEN : FLAG);
  }

  return (
    <div className={layout.layout}>
      <div className={layout.stage}>
        <Status prompt={prompt} remark={remark} spoken="" />
        <DiagramBoard
          diagram={viewModel}
          boardId="sketch"
          dashboard={<MineCount screen={screen} mines={sketch.mines} />}
          onTap={(cell) => (pen === null ? screen.select(cell) : screen.write(cell, pen))}
          onFlag={flag}
          onTabbedTo={() => screen.select(cursor)}
        />
        <Palette pen={pen} onChange={setPen} />
      </div>
      <div className={layout.cards}>
        <Card title={t.why()}>
          <Reason {...viewModel} />
          {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is */}
          <div className={layout.buttons} onMouseDown={keepFocus}>
            {analysisActions(screen).map((action) => (
              <ActionButton key={action.key} action={action} />
            ))}
          </div>
        </Card>
        <PasteCard screen={screen} />
        <BoardCard screen={screen} sketch={sketch} />
        <Card title={t.link()}>
          <Share label={t.link()} text={siteAddress(path)} />
        </Card>
      </div>
    </div>
  );
}

function Reason({ reason, steps, legend }: AnalysisViewModel): ReactNode {
  return (
    <div className={styles.reason}>
      <p aria-live="polite">{reason && say(reason)}</p>
      {steps.length > 0 && (
        <details>
          <summary>{analysis.steps()}</summary>
          <ol>
            {steps.map(say).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </details>
      )}
      {legend && <Note>{say(legend)}</Note>}
    </div>
  );
}
