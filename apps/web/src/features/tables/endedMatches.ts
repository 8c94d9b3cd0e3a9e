import { fileEndedMatches } from "@pegbox/tables/client";
import { credentialStore } from "./credentialStore.ts";

/** For pages that load the tables' client only once they are drawn. Counts the matches it adds. */
export function fileEnded(): Promise<number> {
  return fileEndedMatches(credentialStore);
}
