import { t } from "@pegbox/messages/minesweeper-drills";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { DrillPage } from "../../games/minesweeper/drills/DrillPage.tsx";

export default function DrillRoute(): ReactNode {
  return (
    <>
      <Title page={t.title()} />
      <DrillPage />
    </>
  );
}
