import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MastermindReplay } from "../../../games/mastermind/MastermindReplay.tsx";

export const metadata: Metadata = { title: "Mastermind replay" };

export default function Page(): ReactNode {
  return <MastermindReplay />;
}
