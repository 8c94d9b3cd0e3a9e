import { t } from "@pegbox/messages/mastermind-box";
import type { ReactNode } from "react";
import { Title } from "../../frame/Title.tsx";
import { Solver } from "../../games/mastermind/solver/Solver.tsx";

export default function SolverPage(): ReactNode {
  return (
    <>
      <Title page={t.solverTitle()} />
      <Solver />
    </>
  );
}
