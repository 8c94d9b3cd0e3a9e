import { t } from "@pegbox/messages/web-tables";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TableAtAddress } from "./TableAtAddress.tsx";

export const metadata: Metadata = { title: t.table(), robots: { index: false } };

/** One page is exported, and the server gives it for every table. */
export function generateStaticParams(): { id: string }[] {
  return [{ id: "shell" }];
}

/** The page is a shell: all that is said of the table comes through the API, by the viewer's token. */
export default function TablePage(): ReactNode {
  return <TableAtAddress />;
}
