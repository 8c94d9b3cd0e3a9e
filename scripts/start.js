import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, ROOT } from "./setup.js";

const PROGRAM = join("dist", "pegbox.mjs");

build("terminal", PROGRAM);
// npm moves to the checkout's root, but file arguments are meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? process.cwd());
// Loaded into this process, the program gets the terminal and its signals first hand.
await import(pathToFileURL(join(ROOT, "apps", "terminal", PROGRAM)).href);
