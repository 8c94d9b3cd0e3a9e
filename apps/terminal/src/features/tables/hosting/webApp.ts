import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { m } from "@pegbox/messages/terminal-hosting";
import { reject } from "../../../frame/exit.ts";

/** Where the built web app is, from this bundle: in the tarball, and in a clone or a git install. */
const PLACES = ["../web", "../../web/dist"];

/** `npm start` names a script that builds the site, so that no game has to wait for that. */
export function siteBuilder(): string | undefined {
  return process.env.PEGBOX_SITE_BUILDER;
}

/** The path of one of the web app's programs. The two apps share no code at run time. */
export async function webProgram(name: "main" | "child" | "copy-site"): Promise<string> {
  const builder = siteBuilder();
  if (builder !== undefined) {
    await promisify(execFile)(process.execPath, [builder]).catch(() => reject(m.notBuilt()));
  }
  const paths = PLACES.map((place) => join(import.meta.dirname, place, "server", `${name}.mjs`));
  return paths.find((path) => existsSync(path)) ?? reject(m.notBuilt());
}
