import { t } from "@pegbox/messages/minesweeper-drills";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { DrillList } from "../../games/minesweeper/drills/DrillList.tsx";

export default function DrillsRoute(): ReactNode {
  return (
    <>
      <Title page={t.title()} />
      <DrillList />
    </>
  );
}
