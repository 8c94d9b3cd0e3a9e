import type { Rolldown } from "tsdown";

const STYLE_CHANGE = "ret += ansiCodesToString(diffAnsiCodes(chars[i - 1].styles, char.styles));";
const NEW_BLANK = /row\.push\((\{[^}]*\})\)/;
const BUILD_FRAME = "    get() {";
const CHILD_PROCESS = "require('node:child_process')";

/** A swap is only for speed or size, so nothing else would tell when an upgrade has undone it. */
function swap(
  name: string,
  hooks: (matched: () => void) => Omit<Rolldown.Plugin, "name">,
): Rolldown.Plugin {
  let hasMatched = false;
  return {
    name,
    ...hooks(() => {
      hasMatched = true;
    }),
    generateBundle() {
      if (!hasMatched) this.error(`The swap "${name}" no longer matches anything.`);
    },
  };
}

/** Parts of the dependencies that the bundle replaces. Each fails the build if it finds nothing. */
export function swaps(): Rolldown.Plugin[] {
  return [
    // Ink measures every character of every frame, and string-width is slow to load and to run.
    swap("use-fast-string-width", (matched) => ({
      resolveId: {
        filter: { id: /^string-width$/ },
        handler() {
          matched();
          return this.resolve("fast-string-width", import.meta.filename);
        },
      },
    })),
    // Ink works out the change of style between every two cells of a frame, and most have none.
    swap("skip-unchanged-styles", (matched) => ({
      transform: {
        filter: { id: /ansi-tokenize[\\/]build[\\/]styledChars\.js$/, code: STYLE_CHANGE },
        handler(code) {
          matched();
          return code.replace(
            STYLE_CHANGE,
            `const from = chars[i - 1].styles, to = char.styles;
            if (from.length !== to.length || from.some((style, at) => style !== to[at])) $&`,
          );
        },
      },
    })),
    // It also makes a new blank for each cell of each frame, though it never changes one.
    swap("share-one-blank-cell", (matched) => ({
      transform: {
        filter: { id: /ink[\\/]build[\\/]output\.js$/, code: NEW_BLANK },
        handler(code) {
          matched();
          const blank = NEW_BLANK.exec(code)?.[1];
          return `const BLANK = ${blank};\n${code.replace(NEW_BLANK, "row.push(BLANK)")}`;
        },
      },
    })),
    // And it builds the frame anew when only a board that goes round it has changed.
    swap("reuse-an-unchanged-frame", (matched) => ({
      transform: {
        filter: { id: /ink[\\/]build[\\/]output\.js$/, code: BUILD_FRAME },
        handler(code) {
          matched();
          return `let lastKey, lastFrame;\n${code.replace(
            BUILD_FRAME,
            `get() {
              const key = JSON.stringify([this.width, this.height, this.operations.map((step) => [
                step,
                step.text?.split("\\n").map((line, at) =>
                  step.transformers.reduce((text, transform) => transform(text, at), line)),
              ])]);
              if (key !== lastKey) [lastKey, lastFrame] = [key, this.build()];
              return lastFrame;
            }
            build() {`,
          )}`;
        },
      },
    })),
    // Yoga would fetch its own inlined WebAssembly, and so load Node's whole HTTP client.
    swap("keep-yoga-from-fetch", (matched) => ({
      transform: {
        filter: { id: /yoga-wasm-base64-esm\.js$/, code: "typeof fetch" },
        handler(code) {
          matched();
          return code.replaceAll("typeof fetch", '"undefined"');
        },
      },
    })),
    // Commander loads Node's processes and sockets for commands that are other programs. Ours are not.
    swap("keep-commander-from-child-process", (matched) => ({
      transform: {
        filter: { id: /commander[\\/]lib[\\/]command\.js$/, code: CHILD_PROCESS },
        handler(code) {
          matched();
          return code.replace(CHILD_PROCESS, "null");
        },
      },
    })),
    swap("leave-out-ink-devtools", (matched) => ({
      load: {
        filter: { id: /ink[\\/]build[\\/]devtools\.js$/ },
        handler() {
          matched();
          return "";
        },
      },
    })),
  ];
}
