import type { Mastermind } from "@pegbox/core/mastermind";
import { type ReactElement, useEffect, useState } from "react";
import type { TableMatchProps } from "../../tables/tableGame.ts";
import { createMastermindThinker } from "../match.ts";
import { Game } from "./Game.tsx";

export function TableMatch({ sitting, again, menu }: TableMatchProps<Mastermind>): ReactElement {
  const [thinker] = useState(createMastermindThinker);
  useEffect(() => thinker.close, [thinker]);
  return <Game match={{ sitting, thinker, ownFeedback: false }} again={again} menu={menu.run} />;
}
