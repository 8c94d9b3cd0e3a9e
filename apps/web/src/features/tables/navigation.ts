// By Next's router, so that the page lives on, and with it a seat that could not be stored.
import Router from "next/router";
import { pagePath } from "../../frame/language.ts";

/** The one page that is served for every table. */
export const TABLE_ROUTE = "/table/shell";

export function tablePath(id: string): string {
  return pagePath(`/table/${id}`);
}

export function goToTable(id: string): void {
  void Router.push(TABLE_ROUTE, tablePath(id));
}

export function goToTables(): void {
  void Router.push("/tables", pagePath("/tables"));
}
