import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { t } from "@pegbox/messages/terminal";
import { Box, render, Text } from "ink";
import type { ReactElement } from "react";
import { fail, leave } from "../exit.ts";
import type { Activity, App, Feature } from "../plugins.ts";
import type { Input } from "./input.ts";
import { loadMenu } from "./Menu.tsx";
import { type Shell, ShellContext } from "./shell.ts";
import { type Size, takeTerminal, windowSize } from "./terminal.ts";

const SMALLEST: Size = { columns: 80, rows: 24 };
/** Far more than a pasted game. Keys beyond it are dropped, so a stray paste ends soon. */
const MOST_WAITING = 2000;
const LONGEST_HOLD_MS = 3000;

/** Shows the menu, or the match that was asked for, until the program ends. */
export async function runScreens(
  app: App,
  features: readonly Feature[],
  activity: Activity | null,
): Promise<void> {
  // Before the terminal is taken, so that a refusal is printed like any other.
  let [page] = await Promise.all([
    activity?.onScreen(app) ?? loadMenu(app, features),
    ...features.map((feature) => feature.beforeScreens?.(app)),
  ]);
  let pageNumber = 0;
  let turningPage = false;
  let loading: Promise<void> | undefined;
  const waiting: Input[] = [];
  const shell: Omit<Shell, "size" | "hidden"> = {
    go(next) {
      turningPage = true;
      loading = Promise.resolve(next).then(show).catch(fail);
    },
    menu: () => loadMenu(app, features),
    holdKeys(until) {
      loading = Promise.race([until, sleep(LONGEST_HOLD_MS)]);
    },
    press: dispatch,
    keyHandlers: new Set(),
    clickHandlers: new Set(),
  };

  function show(next: ReactElement): void {
    page = next;
    turningPage = false;
    pageNumber++;
    draw();
  }

  function root(): ReactElement {
    const size = windowSize();
    const fits = isLargeEnough(size);
    return (
      <ShellContext value={{ ...shell, size: fits ? size : SMALLEST, hidden: !fits }}>
        {/* Hidden and not removed, because the page holds the match. */}
        <Box key={pageNumber} display={fits ? "flex" : "none"}>
          {page}
        </Box>
        {!fits && <TooSmall {...size} />}
      </ShellContext>
    );
  }

  function draw(): void {
    ink.rerender(root());
  }

  function receive(input: Input): void {
    if (waiting.length < MOST_WAITING && waiting.push(input) === 1) deliver().catch(fail);
  }

  // One at a time, so that each key of a paste meets the screen that the one before it left.
  async function deliver(): Promise<void> {
    for (let input = waiting[0]; input !== undefined; input = waiting[0]) {
      await loading;
      dispatch(input);
      // This flushes what the handler changed.
      draw();
      await nextTurn();
      waiting.shift();
    }
  }

  function dispatch(input: Input): void {
    if (!isLargeEnough(windowSize())) {
      if (input === "q" || input === "Q") void leave(0);
    } else if (typeof input === "string") [...shell.keyHandlers].some((take) => take(input));
    else [...shell.clickHandlers].some((take) => take(input));
  }

  const ink = render(root(), {
    stdout: takeTerminal(receive, draw, () => turningPage),
    // Ink's name for writing each frame whole.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });
  await ink.waitUntilExit();
}

function isLargeEnough({ columns, rows }: Size): boolean {
  return columns >= SMALLEST.columns && rows >= SMALLEST.rows;
}

function TooSmall({ columns, rows }: Size): ReactElement {
  return (
    <Box
      width={columns}
      height={rows}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
    >
      <Text bold>{t.tooSmall()}</Text>
      <Text>
        {t.sizeNeeded({
          size: `${columns}×${rows}`,
          needed: `${SMALLEST.columns}×${SMALLEST.rows}`,
        })}
      </Text>
      <Text>{t.enlarge()}</Text>
    </Box>
  );
}
