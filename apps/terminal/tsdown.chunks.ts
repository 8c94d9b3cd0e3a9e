// Each file costs about half a millisecond to load, so what is needed together travels together.

/** Matches the modules whose paths end in one of these patterns, on any system. */
function modules(...patterns: string[]): RegExp {
  return new RegExp(`/(?:${patterns.join("|")})\\.tsx?$`.replaceAll("/", "[\\\\/]"));
}

function byGame(pattern: string, suffix = ""): (id: string) => string | null {
  const test = modules(pattern);
  return (id) => test.exec(id)?.[1]?.concat(suffix) ?? null;
}

/** A group takes in its imports, unless an earlier one has them. So workers' needs come first. */
export const chunks = [
  {
    name: "basics",
    test: modules(
      "catalogue/index",
      "core/src/(text|result|options)",
      "core/src/mastermind/(rules|move|code|feedback|row)",
    ),
  },
  { name: byGame("core/src/(\\w+)/(?:race/)?rules", "-rules") },
  { name: "jobs", test: modules("core/src/random", "play/src/frame/(fresh|jobRunner)") },
  {
    name: "saves",
    test: modules(
      "core/src/(reader|record)",
      "play/src/frame/(saves|preference|settings/settings)",
    ),
  },
  {
    name: "commands",
    test: modules(
      "terminal/src/frame/(exit|output|language|gameName|screenReader|\\w*[fF]lags)",
      "generated/languages",
    ),
  },
  { name: "folder", test: modules("terminal/src/frame/savedLanguage") },
  { name: "files", test: modules("terminal/src/frame/(files|lock)") },
  { name: "launch", test: modules("terminal/src/frame/(app|launch)") },
  {
    name: "controls",
    test: modules(
      "play/src/frame/(signal|keys/index|options/(field|ruleFields))",
      "generated/(common|form)",
    ),
  },
  { name: "text", test: modules("terminal/src/frame/screen/text") },
  { name: "theme", test: modules("terminal/src/frame/screen/theme") },
  { name: "screens", test: modules("terminal/src/frame/screen/(run|Form)") },
  { name: byGame("terminal/src/games/(\\w+)/entry") },
];
