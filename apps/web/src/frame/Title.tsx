import { t } from "@pegbox/messages/web";
import Head from "next/head";
import type { ReactNode } from "react";

/** Names the page in the browser's tab and history. */
export function Title({ page }: { page?: string }): ReactNode {
  return (
    <Head>
      <title>{page === undefined ? t.pegbox() : t.title({ page })}</title>
    </Head>
  );
}
