import { t } from "@pegbox/messages/dailies";
import type { Streak } from "../../frame/history/streak.ts";

export function describeStreak({ current, longest }: Streak): string {
  return t.streak({ current, longest });
}

export function offDayNote(): string {
  return t.offDay();
}
