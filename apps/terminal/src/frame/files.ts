import { t } from "@pegbox/messages/terminal";
import { reasonOf } from "@pegbox/play";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: t.noSuchFile(),
  EEXIST: t.fileExists(),
  EISDIR: t.isFolder(),
  EACCES: t.noPermission(),
  ENOSPC: t.diskFull(),
};

/** Why a file could not be read or written, to follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? reasonOf(error);
}
