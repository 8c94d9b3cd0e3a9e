import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const ENGLISH = join(import.meta.dirname, "../en");

const sources = ["apps", "packages"]
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, "src")))
  .concat(join(ROOT, "apps/web/tools"))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => readFileSync(file, "utf8"));

test.each(readdirSync(ENGLISH))("every message of %s is used", (file) => {
  const area = `"@pegbox/messages/${file.replace(".json", "")}"`;
  const users = sources.filter((source) => source.includes(area)).join("");
  const used = new Set(users.match(/(?<=\.)\w+/g));
  const keys = Object.keys(JSON.parse(readFileSync(join(ENGLISH, file), "utf8")));
  expect(keys.filter((key) => !used.has(key))).toEqual([]);
});
