"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { TableEntrance } from "../../../features/tables/TableEntrance.tsx";
import { GAMES } from "../../../games.ts";

export function TableAtAddress(): ReactNode {
  const id = usePathname().slice("/table/".length);
  return <TableEntrance key={id} games={GAMES} id={id} />;
}
