import { t } from "@pegbox/messages/minesweeper-analysis";
import { t as web } from "@pegbox/messages/minesweeper-practice-web";
import {
  ANALYSIS_KEYS,
  type AnalysisJobs,
  type AnalysisScreen,
  openAnalysis,
  readSketch,
} from "@pegbox/play/games/minesweeper/analysis";
import { textInLink } from "@pegbox/play/games/minesweeper/analysis/link";
import { type ReactNode, useEffect, useState } from "react";
import { browserStore } from "../../../frame/browserStore.ts";
import { Header } from "../../../frame/Header.tsx";
import { workerRunner } from "../../../frame/workers.ts";
import { HelpButton } from "../diagram/HelpButton.tsx";
import { Analysis } from "./Analysis.tsx";

const runner = workerRunner<AnalysisJobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);

/** The position in the address, or else the one that was analysed last. */
export function AnalysisPage(): ReactNode {
  const [screen, setScreen] = useState<AnalysisScreen | null>(null);
  useEffect(() => void open().then(setScreen), []);
  return (
    <>
      <Header title={t.title()}>
        <HelpButton keys={ANALYSIS_KEYS} pointer={web.analysisPointer()} />
      </Header>
      <main>{screen && <Analysis screen={screen} />}</main>
    </>
  );
}

async function open(): Promise<AnalysisScreen> {
  const text = textInLink(location.hash);
  const linked = readSketch(text);
  const screen = await openAnalysis(browserStore, runner, linked.ok ? linked.value : undefined);
  // It then says what is wrong with the link.
  if (!linked.ok && text !== "") screen.paste(text);
  return screen;
}
