import { t } from "@pegbox/messages/web-pages";
import type { ReactNode } from "react";
import { DeadEnd } from "../frame/DeadEnd.tsx";

export default function NotFound(): ReactNode {
  return <DeadEnd title={t.notFound()}>{t.notFoundDetail()}</DeadEnd>;
}
