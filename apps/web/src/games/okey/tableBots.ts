import { BOTS } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-form";
import type { TableGame } from "../../frame/tableGame.ts";

export const TABLE_BOTS: TableGame["bots"] = BOTS.map((value) => ({
  value,
  label: t.sitter({ sitter: value }),
}));
