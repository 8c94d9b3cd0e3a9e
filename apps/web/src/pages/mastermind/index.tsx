import { gameTitle } from "@pegbox/play/catalogue";
import type { ReactNode } from "react";
import { WithContests } from "../../features/history/WithContests.tsx";
import { Title } from "../../frame/Title.tsx";
import { mastermind } from "../../games/mastermind/entry.ts";
import { LocalMastermind } from "../../games/mastermind/LocalMastermind.tsx";

export default function MastermindPage(): ReactNode {
  return (
    <>
      <Title page={gameTitle("mastermind")} />
      <WithContests game={mastermind}>
        <LocalMastermind />
      </WithContests>
    </>
  );
}
