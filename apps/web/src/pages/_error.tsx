import { t } from "@pegbox/messages/web";
import type { ReactNode } from "react";
import { DeadEnd } from "../frame/DeadEnd.tsx";

export default function Failure(): ReactNode {
  return <DeadEnd title={t.failure()}>{t.failureAdvice()}</DeadEnd>;
}
