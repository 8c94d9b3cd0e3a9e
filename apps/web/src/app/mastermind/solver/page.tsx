import { t } from "@pegbox/messages/mastermind-box";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Solver } from "../../../games/mastermind/solver/Solver.tsx";

export const metadata: Metadata = { title: t.solverTitle() };

export default function SolverPage(): ReactNode {
  return <Solver />;
}
