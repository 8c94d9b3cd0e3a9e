// Runs before anything is installed, so it is plain JavaScript and imports only from Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), "..");

const STAMPS = join(ROOT, "node_modules", ".cache", "pegbox");
const MANIFESTS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
const NOT_SOURCE = /^(\.|node_modules$|dist$|generated$|test-results$|next-env)|\.tsbuildinfo$/;
const STDERR = 2;

/** @returns {Record<string, string | undefined>} */
function toolEnvironment() {
  // What npm was told for its own run (`-g`, silence) must not reach pnpm.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(path|npm_config_(global|prefix|loglevel|location))$/i.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    PATH: [join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter),
    npm_config_loglevel: "warn",
    NEXT_TELEMETRY_DISABLED: "1",
    TURBO_TELEMETRY_DISABLED: "1",
  };
}

/**
 * Runs a tool in the checkout, and ends this process if it fails.
 * @param {string} tool
 * @param {string[]} args
 * @param {number} output The descriptor that gets the tool's stdout.
 * @returns {void}
 */
export function run(tool, args, output = STDERR) {
  const { status, error } = spawnSync(tool, args, {
    cwd: ROOT,
    env: /** @type {NodeJS.ProcessEnv} */ (toolEnvironment()),
    // Piped input belongs to the game that starts afterwards.
    stdio: ["ignore", output, STDERR],
    shell: process.platform === "win32",
  });
  if (status === 0) return;
  console.error(`"${tool} ${args.join(" ")}" failed${error ? `: ${error.message}` : "."}`);
  process.exit(status ?? 1);
}

/** @returns {void} */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 20)) {
    console.error(`Pegbox needs Node 20.20 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  whenChanged("install", MANIFESTS, join("node_modules", ".modules.yaml"), () => {
    console.error("Installing Pegbox's dependencies…");
    const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const flags = ["--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false"];
    run("npx", ["--yes", packageManager, "install", ...flags]);
  });
}

/** @returns {string} The program's path. */
export function buildTerminal() {
  return build("terminal", join("dist", "pegbox.mjs"));
}

/** @returns {string} The server's path. */
export function buildWeb() {
  return build("web", join("dist", "server", "main.mjs"));
}

/**
 * Installs and builds an app, unless nothing has changed since the last time.
 * @param {string} app Its folder.
 * @param {string} output A file that the build leaves there.
 * @returns {string} That file's whole path.
 */
function build(app, output) {
  install();
  const inputs = [...MANIFESTS, "tsconfig.base.json", "packages", join("apps", app)];
  whenChanged(app, inputs, join("apps", app, output), () => {
    console.error("Building Pegbox…");
    run("turbo", ["run", "build", `--filter=./apps/${app}`, "--output-logs=errors-only"]);
  });
  return join(ROOT, "apps", app, output);
}

/**
 * Asking pnpm or turbo whether there is work to do takes a second. Comparing file times does not.
 * @param {string} step
 * @param {string[]} inputs
 * @param {string} output
 * @param {() => void} work
 * @returns {void}
 */
function whenChanged(step, inputs, output, work) {
  const stamp = join(STAMPS, step);
  const digest = createHash("sha256")
    .update([process.version, ...inputs.flatMap((input) => describe(join(ROOT, input)))].join("\n"))
    .digest("hex");
  const done = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
  if (done && existsSync(join(ROOT, output))) return;
  work();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
}

/**
 * @param {string} path
 * @returns {string[]} A line for each source file at or under the path.
 */
function describe(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) => describe(join(path, name)));
}
