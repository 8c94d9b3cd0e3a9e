// How @pegbox/core and @pegbox/ai are built for a registry. In the workspace they are source-only,
// so each is published from its dist folder, under a manifest that is derived from its own.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./setup.js";

/** The catalogue is private and travels inside core, so that both libraries share one `say`. */
const CATALOGUE = "@pegbox/messages";
const CORE = "@pegbox/core";

/**
 * The bundler's options for a library.
 * @param {string} folder
 * @returns {object}
 */
export function libraryConfig(folder) {
  const manifest = readManifest(folder);
  const subpaths = subpathsOf(folder, manifest.exports);
  return {
    entry: Object.fromEntries(subpaths.map(({ source }) => [builtName(source), source])),
    platform: "neutral",
    target: "es2023",
    dts: { eager: true },
    checks: { pluginTimings: false },
    logLevel: "warn",
    deps: { alwaysBundle: [new RegExp(`^${CATALOGUE}`)], onlyBundle: false },
    plugins: manifest.name === CORE ? [] : [CATALOGUE_FROM_CORE],
    // Bundling drops the comment at the top of an entry point.
    outputOptions: {
      /** @param {{ name: string, isEntry: boolean }} chunk */
      banner: ({ name, isEntry }) => (isEntry ? moduleComment(folder, name) : ""),
    },
    hooks: { "build:done": () => stage(folder, manifest, subpaths) },
  };
}

const CATALOGUE_FROM_CORE = {
  name: "catalogue-from-core",
  resolveId: {
    order: "pre",
    /**
     * @param {string} id
     * @param {string | undefined} importer
     */
    handler(id, importer = "") {
      const fromArea = /messages[\\/]generated[\\/]/.test(importer) && id.includes("/src/");
      return id === CATALOGUE || fromArea ? { id: `${CORE}/messages`, external: true } : null;
    },
  },
};

/**
 * @param {string} folder
 * @returns {any}
 */
function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/**
 * Spells out the patterns in `exports`, so that tools can check every subpath.
 * @param {string} folder
 * @param {Record<string, string>} patterns
 * @returns {{ subpath: string, source: string }[]}
 */
function subpathsOf(folder, patterns) {
  const sources = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .map((path) => `./src/${path.replaceAll("\\", "/")}`)
    .filter((path) => !path.includes("/test/"))
    .sort();
  return Object.entries(patterns).flatMap(([subpath, target]) => {
    const pattern = new RegExp(`^${target.replaceAll(".", "\\.").replace("*", "(.+)")}$`);
    return sources.flatMap((source) => {
      const found = pattern.exec(source);
      return found ? [{ subpath: subpath.replace("*", found[1] ?? ""), source }] : [];
    });
  });
}

/**
 * @param {string} source
 * @returns {string}
 */
function builtName(source) {
  return source.slice("./src/".length, -".ts".length);
}

/**
 * @param {string} folder
 * @param {string} chunk Such as "okey/index", or "okey/index.d" for its declarations.
 * @returns {string}
 */
function moduleComment(folder, chunk) {
  const source = readFileSync(join(folder, "src", `${chunk.replace(/\.d$/, "")}.ts`), "utf8");
  const [comment = ""] = /^\/\*\*.*?\*\//s.exec(source) ?? [];
  return comment.includes("@module") ? comment : "";
}

/**
 * Puts the published manifest and the papers beside the built files.
 * @param {string} folder
 * @param {any} manifest
 * @param {{ subpath: string, source: string }[]} subpaths
 * @returns {void}
 */
function stage(folder, manifest, subpaths) {
  const { scripts, devDependencies, publishConfig, dependencies, ...shared } = manifest;
  /** @param {string} name */
  const installed = (name) => readManifest(join(folder, "node_modules", name)).version;
  const outside = Object.keys(dependencies).filter((name) => !name.startsWith("@pegbox/"));
  const built = subpaths.map(({ subpath, source }) => [subpath, `./${builtName(source)}.js`]);
  const published = {
    ...shared,
    exports: Object.fromEntries([...built, ["./package.json", "./package.json"]]),
    dependencies: Object.fromEntries(outside.map((name) => [name, `^${installed(name)}`])),
    // A second copy of core would have a second catalogue, and another version other internals.
    ...(CORE in dependencies && { peerDependencies: { [CORE]: installed(CORE) } }),
  };
  const dist = join(folder, "dist");
  writeFileSync(join(dist, "package.json"), `${JSON.stringify(published, null, 2)}\n`);
  copyFileSync(join(ROOT, "LICENSE"), join(dist, "LICENSE"));
  for (const name of ["README.md", "CHANGELOG.md"]) {
    if (existsSync(join(folder, name))) copyFileSync(join(folder, name), join(dist, name));
  }
}
