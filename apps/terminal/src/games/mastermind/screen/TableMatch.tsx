import type { Mastermind } from "@pegbox/core/mastermind";
import { type ReactElement, useEffect, useState } from "react";
import type { TableMatchProps } from "../../../frame/tableGame.ts";
import { createMastermindRunner } from "../match.ts";
import { Game } from "./Game.tsx";

export function TableMatch({ handle, again, menu }: TableMatchProps<Mastermind>): ReactElement {
  const [runner] = useState(createMastermindRunner);
  useEffect(() => runner.close, [runner]);
  return <Game match={{ handle, runner, ownFeedback: false }} again={again} menu={menu.run} />;
}
