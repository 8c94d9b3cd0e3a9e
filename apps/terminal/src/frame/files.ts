import { homedir } from "node:os";
import { sep } from "node:path";
import { t } from "@pegbox/messages/terminal";
import { reasonOf } from "@pegbox/play";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: t.noSuchFile(),
  EEXIST: t.fileExists(),
  EISDIR: t.isFolder(),
  EACCES: t.noPermission(),
  ENOSPC: t.diskFull(),
};

/** No shell stands between, so a dropped file's quotes or escapes and a leading ~ are read here. */
export function pathOf(typed: string): string {
  const quoted = /^(["'])(.*)\1$/.exec(typed)?.[2];
  const path = quoted ?? (sep === "/" ? typed.replace(/\\([^\w\n])/g, "$1") : typed);
  return path.replace(/^~(?=[\\/])/, homedir);
}

/** Why a file could not be read or written, to follow a colon. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? reasonOf(error);
}
