const { readdirSync } = require("node:fs");

// Each family of games has one folder in core, and that is all that these rules need to know.
const GAMES = readdirSync(`${__dirname}/packages/core/src`, { withFileTypes: true }).flatMap(
  (entry) => (entry.isDirectory() ? [entry.name] : []),
);
const A_GAME = `^(apps|packages)/.*/(${GAMES.join("|")})/`;
const A_LIST_OF_GAMES = "/src/(server/)?games\\.tsx?$";
const A_FEATURE = "^(apps|packages)/[^/]+/src/features/";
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
    // A game that is named after another, as okey101 is after okey, may build on it.
    ...GAMES.map((game) => ({
      name: "no-game-imports-another",
      severity: "error",
      from: { path: `/${game}/` },
      to: {
        path: A_GAME,
        pathNot: GAMES.filter((base) => game.startsWith(base)).map((base) => `/${base}/`),
      },
    })),
    {
      // Only a runtime's list names games. Entry points and routes put games and features together.
      name: "frame-and-features-import-no-game",
      severity: "error",
      from: {
        path: "^(packages/(play|tables)|apps/[^/]+)/src/",
        pathNot: [A_GAME, A_LIST_OF_GAMES, "^apps/web/src/pages/", TESTS],
      },
      to: { path: A_GAME },
    },
    {
      name: "features-are-handed-the-games",
      severity: "error",
      from: { path: "/src/(frame|ui|features)/", pathNot: TESTS },
      to: { path: `^(apps|packages)/.*${A_LIST_OF_GAMES}` },
    },
    {
      name: "games-and-frame-import-no-feature",
      severity: "error",
      from: { path: "/src/(games|frame|ui)/", pathNot: TESTS },
      to: { path: [A_FEATURE, "^packages/tables/"] },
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
      to: { circular: true },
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
