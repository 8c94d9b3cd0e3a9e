import type { Action } from "@pegbox/play";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import type { AppServices } from "../app.ts";
import { leave } from "../exit.ts";
import type { GameEntry, Screens } from "../game.ts";
import type { Plugins } from "../plugins.ts";
import { unfinishedGames } from "../unfinished.ts";
import { Clickable } from "./Clickable.tsx";
import { keyName } from "./KeyLine.tsx";
import { Lines } from "./Lines.tsx";
import { logo } from "./logo.ts";
import { Page } from "./Page.tsx";
import { useShell } from "./shell.ts";
import { padEnd } from "./text.ts";
import { tone } from "./theme.ts";

/** Down and across. */
const STEPS = new Map<string, readonly [number, number]>([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["Tab", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);
const ENTRIES_ABREAST = 4;
const ENTRY_WIDTH = 16;

interface Props extends Plugins {
  /** The latest first. */
  readonly unfinished: readonly GameEntry[];
  readonly app: AppServices;
}

export async function loadMenu(plugins: Plugins, app: AppServices): Promise<ReactElement> {
  const unfinished = await unfinishedGames(plugins.games, app.store);
  return <Menu {...plugins} unfinished={unfinished} app={app} />;
}

/** Enter plays the chosen game, which at first is the one that was last left unfinished. */
function Menu({ games, features, unfinished, app }: Props): ReactElement {
  const { go } = useShell();
  const [row, setRow] = useState(() => (unfinished[0] ? games.indexOf(unfinished[0]) : 0));
  const [column, setColumn] = useState(0);

  function buttonsOf(game: GameEntry): Action[] {
    const open = (page: (screens: Screens) => ReactElement | Promise<ReactElement>) => (): void =>
      go(game.loadScreens().then(page));
    const verb = unfinished.includes(game) ? "Resume" : "Play";
    return [
      { key: "Enter", label: verb, run: open((screens) => screens.play(app, { type: "any" })) },
      { key: "n", label: "New game…", run: open((screens) => screens.newGame(app)) },
      { key: "h", label: "How to play", run: open((screens) => screens.howToPlay()) },
    ];
  }

  const menuEntries = features
    .flatMap((feature) => feature.menuEntries)
    .map(({ key, label, open }) => ({ key, label, run: () => go(open(app)) }));
  // The ways to play come first, on a shorter row.
  const split = menuEntries.length % ENTRIES_ABREAST;
  const menuEntryRows = [menuEntries.slice(0, split), menuEntries.slice(split)].filter(
    (some) => some.length > 0,
  );
  const gameRows = games.map(buttonsOf);
  const rows = [...gameRows, ...menuEntryRows];
  const buttons = rows[row] ?? [];
  const at = Math.min(column, buttons.length - 1);
  const chosen = buttons[at];

  function onKey(key: string): boolean {
    const [down, across] = STEPS.get(key) ?? [0, 0];
    const menuEntry = menuEntries.find((each) => each.key === key.toLowerCase());
    if (down !== 0) setRow((row + down + rows.length) % rows.length);
    if (across !== 0) setColumn((at + across + buttons.length) % buttons.length);
    menuEntry?.run();
    return STEPS.has(key) || menuEntry !== undefined;
  }

  const drawRow = (some: readonly Action[], paint: (button: Action) => string): ReactElement[] =>
    some.map((button) => (
      <Clickable key={button.label} onClick={button.run}>
        <Lines lines={[paint(button)]} />
      </Clickable>
    ));
  const paintButton = (button: Action): string =>
    button === chosen ? tone.chosen(` ▸ ${button.label}  `) : `   ${button.label}  `;
  const paintMenuEntry = (menuEntry: Action): string =>
    padEnd(
      menuEntry === chosen
        ? paintButton(menuEntry)
        : ` ${tone.accent(keyName(menuEntry.key))} ${menuEntry.label}`,
      ENTRY_WIDTH,
    );

  return (
    <Page
      title="Pegbox"
      detail="Games of hidden information"
      offers={[
        { ...chosen, key: "Enter", label: chosen?.label ?? "" },
        { key: "↑↓←→", label: "Choose" },
        ...(gameRows[row]?.slice(1) ?? []),
        { key: "q", label: "Quit", run: () => void leave(0) },
      ]}
      onKey={onKey}
    >
      {() => (
        <Box flexDirection="column" alignItems="center" rowGap={1}>
          <Lines lines={logo()} />
          {games.map((game, index) => (
            <Box key={game.name} flexDirection="column" alignItems="center">
              <Lines lines={[`${tone.strong(game.title)}  ${tone.quiet(game.about)}`]} />
              <Box columnGap={2}>{drawRow(gameRows[index] ?? [], paintButton)}</Box>
            </Box>
          ))}
          <Box flexDirection="column" alignItems="center">
            <Lines lines={[tone.quiet("─".repeat(ENTRIES_ABREAST * ENTRY_WIDTH))]} />
            {menuEntryRows.map((some) => (
              <Box key={some[0]?.key} width={ENTRIES_ABREAST * ENTRY_WIDTH} paddingLeft={2}>
                {drawRow(some, paintMenuEntry)}
              </Box>
            ))}
          </Box>
        </Box>
      )}
    </Page>
  );
}
