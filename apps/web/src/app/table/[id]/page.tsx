import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TableDoor } from "../../../tables/TableDoor.tsx";

export const metadata: Metadata = { title: "Table", robots: { index: false } };

/** The page is a shell: all that is said of the table comes through the API, by the viewer's token. */
export default async function TablePage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return <TableDoor key={id} id={id} />;
}
