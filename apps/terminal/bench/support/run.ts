// Runs every file in bench/, or the one named: pnpm bench [NAME] [--peer PATH]
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { listed } from "@pegbox/core";
import { program } from "commander";
import type { Benchmark } from "./measure.ts";

const FOLDER = new URL("../", import.meta.url);

const names = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length));

program
  .name("pnpm bench")
  .argument("[name]", listed(names, "or"))
  .option("--peer <path>", "a program to compare with")
  .parse();

const [asked] = program.args;
const { peer } = program.opts<{ peer?: string }>();
if (asked !== undefined && !names.includes(asked)) {
  program.error(`There is no benchmark called ${asked}. Choose ${listed(names, "or")}.`, {
    exitCode: 2,
  });
}

for (const name of asked === undefined ? names : [asked]) {
  const { default: benchmark }: { default: Benchmark } = await import(
    new URL(`${name}.ts`, FOLDER).href
  );
  console.log(`\n${name}\n`);
  // pnpm moves to this package, but the path is meant from where the command was typed.
  await benchmark({ peer: peer && resolve(process.env.INIT_CWD ?? ".", peer) });
}
