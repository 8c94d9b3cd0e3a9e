import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LocalMastermind } from "../../games/mastermind/LocalMastermind.tsx";

export const metadata: Metadata = { title: "Mastermind" };

export default function MastermindPage(): ReactNode {
  return <LocalMastermind />;
}
