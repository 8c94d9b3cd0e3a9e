import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildTerminal, ROOT } from "./setup.js";

const program = buildTerminal();
// The site takes minutes to build, so the program asks for it only when it has to serve it.
process.env.PEGBOX_SITE_BUILDER = join(ROOT, "scripts", "buildSite.js");
// npm moves to the checkout's root, but file arguments are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? process.cwd());
// Loaded into this process, the program gets the terminal and its signals first hand.
await import(pathToFileURL(program).href);
