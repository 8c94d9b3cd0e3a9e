// Computes the equilibrium of `classic` afresh, and writes the book that the computer plays from.
import { writeFileSync } from "node:fs";
import { unwrap } from "@pegbox/core";
import { PRESETS } from "@pegbox/core/mastermind";
import { solveEquilibrium } from "../src/mastermind/equilibrium/index.ts";
import { writeBook } from "../src/mastermind/equilibrium/solver/book.ts";

const book = writeBook(unwrap(solveEquilibrium(PRESETS.classic)));
writeFileSync(
  new URL("../src/mastermind/equilibrium/classic.json", import.meta.url),
  `${JSON.stringify(book, null, 2)}\n`,
);
