"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { TableDoor } from "../../../tables/TableDoor.tsx";

export function TableAtAddress(): ReactNode {
  const id = usePathname().slice("/table/".length);
  return <TableDoor key={id} id={id} />;
}
