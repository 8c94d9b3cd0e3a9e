import { t } from "@pegbox/messages/web-tables";
import Head from "next/head";
import { useRouter } from "next/router";
import type { ReactNode } from "react";
import { TableEntrance } from "../../features/tables/TableEntrance.tsx";
import { Title } from "../../frame/Title.tsx";
import { GAMES } from "../../games.ts";

/** One shell serves every table: all that is said of it comes through the API, by the viewer's token. */
export default function TablePage(): ReactNode {
  const id = /[^/?#]*(?=[?#]|$)/.exec(useRouter().asPath)?.[0] ?? "";
  return (
    <>
      <Title page={t.table()} />
      <Head>
        <meta name="robots" content="noindex" />
      </Head>
      <TableEntrance key={id} games={GAMES} id={id} />
    </>
  );
}
