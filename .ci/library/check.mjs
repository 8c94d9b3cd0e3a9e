// Runs in a project outside the checkout, in which the libraries' tarballs are installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const [, , chromium] = process.argv;
const LIBRARIES = ["@pegbox/core", "@pegbox/ai"];

const read = (path) => readFileSync(path, "utf8");
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

function write(path, text) {
  writeFileSync(path, text);
  return path;
}

// Every subpath loads and type-checks, and has all that the first release exported from it.
const released = JSON.parse(read("released-exports.json"));
const subpaths = LIBRARIES.flatMap((name) =>
  Object.keys(JSON.parse(read(`node_modules/${name}/package.json`)).exports)
    .filter((subpath) => subpath !== "./package.json")
    .map((subpath) => name + subpath.slice(1)),
);
const sources = [...new Set([...subpaths, ...Object.keys(released)])].map((subpath, at) =>
  write(
    `subpath${at}.mts`,
    `export * from "${subpath}";\nexport { ${released[subpath] ?? ""} } from "${subpath}";`,
  ),
);
const strictly = ["--strict", "--module", "nodenext", "--verbatimModuleSyntax"];
execFileSync("node_modules/.bin/tsc", [...strictly, ...sources], { stdio: "inherit" });
const modules = sources.map((source) => source.replace(/ts$/, "js"));
for (const path of modules) await import(pathToFileURL(resolve(path)).href);

// Each example in a README prints what its comments say, in Node and in a browser.
const examples = LIBRARIES.flatMap((name) =>
  [...read(`node_modules/${name}/README.md`).matchAll(/^```js\n(.*?)^```/gms)].map(
    ([, code]) => code,
  ),
).map((code, at) => ({
  path: write(`example${at}.mjs`, code),
  lines: [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, line]) => line),
}));
assert.ok(examples.length > 0 && examples.every(({ lines }) => lines.length > 0));
for (const { path, lines } of examples) {
  assert.deepEqual(run(process.execPath, path).trimEnd().split("\n"), lines);
}

const imports = [
  ...modules.map((path, at) => `import * as all${at} from "./${path}"; self.all${at} = all${at};`),
  ...examples.map(({ path }) => `import "./${path}";`),
];
buildSync({
  entryPoints: [write("page.mjs", imports.join("\n"))],
  bundle: true,
  minify: true,
  outfile: "bundle.js",
});
const page = `<meta charset="utf-8"><pre id="out"></pre>
<script>console.log = onerror = (...words) => out.append(words.join(" ") + "\\n")</script>
<script src="bundle.js"></script>`;
const quietly = [
  "--headless",
  "--no-sandbox",
  "--disable-background-networking",
  "--user-data-dir=profile",
];
const drawn = run(chromium, ...quietly, "--dump-dom", pathToFileURL(write("page.html", page)).href);
assert.deepEqual(
  /<pre id="out">(.*?)<\/pre>/s.exec(drawn)[1].trimEnd().split("\n"),
  examples.flatMap(({ lines }) => lines),
);
console.log(
  `${subpaths.length} subpaths load, and ${examples.length} examples run in Node and in a browser.`,
);
