import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import doiuse from "doiuse/stream";

// The build lowers syntax for these browsers, and the type checker knows only the JavaScript that
// they have. That leaves the web's own APIs, and the CSS that cannot be lowered.
const require = createRequire(import.meta.url);
const { browserslist } = require("../package.json");

const WEB = join(import.meta.dirname, "..");
const PACKAGES = join(WEB, "..", "..", "packages");

/** Without these a page is a little plainer, or the device has no mouse or touch screen for them. */
const HARMLESS_CSS = [
  "css-overflow-anchor",
  "css-resize",
  "css-scrollbar",
  "css-touch-action",
  "text-size-adjust",
  "css-text-wrap-balance",
  "css3-cursors",
  "css3-cursors-newer",
  "css3-cursors-grab",
];

function filesIn(folder: string, wanted: RegExp) {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => wanted.test(path));
}

function isInAll({ support }) {
  return browserslist.every((query) => {
    const [browser, oldest] = query.replace("ios_saf", "safari_ios").split(" >= ");
    return [support[browser]]
      .flat()
      .some(
        ({ version_added }) => Number.parseFloat(`${version_added}`.replace("≤", "")) <= oldest,
      );
  });
}

test("the code calls no static web API, such as URL.canParse, that the oldest browsers lack", () => {
  const tooNew = Object.entries(require("@mdn/browser-compat-data").api).flatMap(
    ([owner, members]) =>
      Object.keys(members)
        .filter((name) => name.endsWith("_static") && !isInAll(members[name].__compat))
        .map((name) => `${owner}.${name.replace("_static", "")}(`),
  );
  expect(tooNew).toContain("URL.canParse(");
  const found = [WEB, ...readdirSync(PACKAGES).map((name) => join(PACKAGES, name))]
    .flatMap((folder) => filesIn(join(folder, "src"), /(?<!\.test)\.tsx?$/))
    .filter((path) => !/src[\\/]server[\\/]/.test(path))
    .flatMap((path) => {
      const source = readFileSync(path, "utf8");
      return tooNew.filter((call) => source.includes(call)).map((call) => `${call}) in ${path}`);
    });
  expect(found).toEqual([]);
});

test("the built styles need nothing that the oldest browsers lack", async () => {
  const sheets = filesIn(join(WEB, "dist", "site"), /\.css$/).map((path) =>
    readFileSync(path, "utf8"),
  );
  const check = doiuse({ browsers: browserslist, ignore: HARMLESS_CSS });
  check.end(sheets.join("\n"));
  const missing = new Set();
  for await (const { feature, featureData } of check) {
    if (featureData.missing) missing.add(`${feature}: ${featureData.missing}`);
  }
  expect([...missing]).toEqual([]);
  expect(sheets.join()).not.toContain("light-dark(");
});
