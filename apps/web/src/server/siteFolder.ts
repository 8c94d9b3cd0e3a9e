import { join } from "node:path";

/** Next exports the site beside the server's bundle. */
export const SITE: string = join(import.meta.dirname, "..", "site");
