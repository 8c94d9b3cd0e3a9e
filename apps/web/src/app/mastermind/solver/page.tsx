import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Solver } from "../../../games/mastermind/solver/Solver.tsx";

export const metadata: Metadata = { title: "Mastermind solver" };

export default function SolverPage(): ReactNode {
  return <Solver />;
}
