import { gameTitle } from "@pegbox/play/catalogue";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WithPuzzles } from "../../features/history/WithPuzzles.tsx";
import { mastermind } from "../../games/mastermind/entry.ts";
import { LocalMastermind } from "../../games/mastermind/LocalMastermind.tsx";

export const metadata: Metadata = { title: gameTitle("mastermind") };

export default function MastermindPage(): ReactNode {
  return (
    <WithPuzzles game={mastermind}>
      <LocalMastermind />
    </WithPuzzles>
  );
}
