import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "@playwright/test";

// nginx is in sbin, which is on no ordinary user's PATH.
const FOLDERS = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];

/** The path of a program, by its Debian name or another. Without it, the test is skipped. */
export function needProgram(name: string, ...otherNames: string[]) {
  const path = [name, ...otherNames]
    .flatMap((each) => FOLDERS.map((folder) => join(folder, each)))
    .find((place) => existsSync(place));
  if (path !== undefined) return path;
  const missing = `${name} was not found. Install it (on Debian: apt-get install ${name}).`;
  if (process.env.PEGBOX_REQUIRE_PROGRAMS === "1") throw new Error(missing);
  console.warn(`Skipping the test that needs it: ${missing}`);
  test.skip(true, missing);
}
