import type { Action } from "@pegbox/play";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import type { Contents } from "../contents.ts";
import { leave } from "../exit.ts";
import type { GameEntry, Screens } from "../game.ts";
import type { House } from "../house.ts";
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
const DOORS_ABREAST = 4;
const DOOR_WIDTH = 16;

interface Props extends Contents {
  /** The latest first. */
  readonly unfinished: readonly GameEntry[];
  readonly house: House;
}

export async function loadMenu(contents: Contents, house: House): Promise<ReactElement> {
  const unfinished = await unfinishedGames(contents.games, house.store);
  return <Menu {...contents} unfinished={unfinished} house={house} />;
}

/** Enter plays the chosen game, which at first is the one that was last left unfinished. */
function Menu({ games, annexes, unfinished, house }: Props): ReactElement {
  const { go } = useShell();
  const [row, setRow] = useState(() => (unfinished[0] ? games.indexOf(unfinished[0]) : 0));
  const [column, setColumn] = useState(0);

  function buttonsOf(game: GameEntry): Action[] {
    const open = (page: (screens: Screens) => ReactElement | Promise<ReactElement>) => (): void =>
      go(game.loadScreens().then(page));
    const verb = unfinished.includes(game) ? "Resume" : "Play";
    return [
      { key: "Enter", label: verb, run: open((screens) => screens.play(house, { type: "any" })) },
      { key: "n", label: "New game…", run: open((screens) => screens.newGame(house)) },
      { key: "h", label: "How to play", run: open((screens) => screens.howToPlay()) },
    ];
  }

  const doors = annexes
    .flatMap((annex) => annex.doors)
    .map(({ key, label, open }) => ({ key, label, run: () => go(open(house)) }));
  // The ways to play come first, on a shorter row.
  const split = doors.length % DOORS_ABREAST;
  const doorRows = [doors.slice(0, split), doors.slice(split)].filter((some) => some.length > 0);
  const gameRows = games.map(buttonsOf);
  const rows = [...gameRows, ...doorRows];
  const buttons = rows[row] ?? [];
  const at = Math.min(column, buttons.length - 1);
  const chosen = buttons[at];

  function onKey(key: string): boolean {
    const [down, across] = STEPS.get(key) ?? [0, 0];
    const door = doors.find((each) => each.key === key.toLowerCase());
    if (down !== 0) setRow((row + down + rows.length) % rows.length);
    if (across !== 0) setColumn((at + across + buttons.length) % buttons.length);
    door?.run();
    return STEPS.has(key) || door !== undefined;
  }

  const drawRow = (some: readonly Action[], paint: (button: Action) => string): ReactElement[] =>
    some.map((button) => (
      <Clickable key={button.label} onClick={button.run}>
        <Lines lines={[paint(button)]} />
      </Clickable>
    ));
  const paintButton = (button: Action): string =>
    button === chosen ? tone.chosen(` ▸ ${button.label}  `) : `   ${button.label}  `;
  const paintDoor = (door: Action): string =>
    padEnd(
      door === chosen ? paintButton(door) : ` ${tone.accent(keyName(door.key))} ${door.label}`,
      DOOR_WIDTH,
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
            <Lines lines={[tone.quiet("─".repeat(DOORS_ABREAST * DOOR_WIDTH))]} />
            {doorRows.map((some) => (
              <Box key={some[0]?.key} width={DOORS_ABREAST * DOOR_WIDTH} paddingLeft={2}>
                {drawRow(some, paintDoor)}
              </Box>
            ))}
          </Box>
        </Box>
      )}
    </Page>
  );
}
