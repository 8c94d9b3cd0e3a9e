import type { ReactNode } from "react";
import { DeadEnd } from "../frame/DeadEnd.tsx";

export default function NotFound(): ReactNode {
  return <DeadEnd title="No such page">There is nothing in the box at this address.</DeadEnd>;
}
