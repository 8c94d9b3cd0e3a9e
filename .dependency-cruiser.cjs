const GAMES = "mastermind|minesweeper|okey";
const TESTS = "\\.test\\.tsx?$|/test/";
const LAYERS = [
  "packages/messages",
  "packages/core",
  "packages/ai",
  "packages/play",
  "packages/tables",
  "apps",
];

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: "imports-run-down",
      severity: "error",
      from: { path: `^${layer}/` },
      to: { path: `^(${LAYERS.slice(index + 1).join("|")})/` },
    })),
    {
      name: "apps-stand-apart",
      severity: "error",
      from: { path: "^apps/([^/]+)/", pathNot: TESTS },
      to: { path: "^apps/", pathNot: "^apps/$1/" },
    },
    {
      name: "no-game-imports-another",
      severity: "error",
      from: { path: `/(${GAMES})/` },
      to: { path: `^(apps|packages)/.*/(${GAMES})/`, pathNot: "/$1/" },
    },
    {
      name: "shared-code-runs-anywhere",
      severity: "error",
      from: { path: "^packages/((messages|core|ai|play)/src|tables/src/client)/", pathNot: TESTS },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "clients-load-no-database",
      severity: "error",
      from: { path: "^(packages/tables/src/client|apps/terminal/src)/" },
      to: { path: "^packages/tables/src/server/|node_modules/(kysely|libsql|pg)/" },
    },
    {
      name: "only-apps-draw",
      severity: "error",
      from: { path: "^packages/", pathNot: TESTS },
      to: { path: "node_modules/(ink|react-dom|next)/" },
    },
    {
      name: "hooks-live-in-react-folders",
      severity: "error",
      from: { path: "^packages/", pathNot: `/react/|${TESTS}` },
      to: { path: "node_modules/react/" },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "no-missing-imports", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    exclude: {
      path: "^(apps|packages)/[^/]+/(dist|\\.next|public|test-results|next-env)",
    },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
