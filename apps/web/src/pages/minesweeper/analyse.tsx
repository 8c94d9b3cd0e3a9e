import { t } from "@pegbox/messages/minesweeper-analysis";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { AnalysisPage } from "../../games/minesweeper/analysis/AnalysisPage.tsx";

export default function AnalyseRoute(): ReactNode {
  return (
    <>
      <Title page={t.title()} />
      <AnalysisPage />
    </>
  );
}
