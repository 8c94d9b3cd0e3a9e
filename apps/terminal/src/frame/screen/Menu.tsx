import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal";
import type { Action } from "@pegbox/play";
import { FAMILIES, type Family, gameTitle } from "@pegbox/play/catalogue";
import { Box, type BoxProps } from "ink";
import { type ReactElement, useState } from "react";
import { leave } from "../exit.ts";
import type { GameEntry, Screens } from "../game.ts";
import type { App, Feature } from "../plugins.ts";
import { unfinishedGames } from "../unfinished.ts";
import { Clickable } from "./Clickable.tsx";
import { keyName } from "./KeyLine.tsx";
import { Lines } from "./Lines.tsx";
import { logo } from "./logo.ts";
import { ENTRIES_ABREAST, fitGames, fitLarge, inRows } from "./menuLayout.ts";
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
const CARD_WIDTH = 84;
const ENTRY_WIDTH = 16;
const FOOT_WIDTH = ENTRIES_ABREAST * ENTRY_WIDTH;

interface Game extends GameEntry {
  readonly name: Family;
}

interface Props {
  readonly app: App;
  readonly games: readonly Game[];
  readonly features: readonly Feature[];
  /** The latest first. */
  readonly unfinished: readonly Family[];
}

export async function loadMenu(app: App, features: readonly Feature[]): Promise<ReactElement> {
  const [unfinished, ...games] = await Promise.all([
    unfinishedGames(app.store),
    ...FAMILIES.map(async (name) => ({ ...(await app.games[name]()).entry, name })),
  ]);
  return <Menu app={app} games={games} features={features} unfinished={unfinished} />;
}

function cardOf(chosen: boolean, scale: number): BoxProps {
  return {
    width: CARD_WIDTH,
    rowGap: scale - 1,
    borderStyle: chosen ? "bold" : "round",
    borderDimColor: !chosen,
  };
}

/** Enter plays the chosen game, which at first is the one that was last left unfinished. */
function Menu({ games, features, unfinished, app }: Props): ReactElement {
  const { go } = useShell();
  const [row, setRow] = useState(() => (unfinished[0] ? FAMILIES.indexOf(unfinished[0]) : 0));
  const [column, setColumn] = useState(0);

  const entriesOf = (family: Family | undefined): Action[] =>
    features
      .flatMap((feature) => feature.menuEntries)
      .filter(({ game }) => game === family)
      .map(({ key, label, open }) => ({ key, label, run: () => go(open(app)) }));

  function buttonsOf(game: Game): Action[] {
    const open = (page: (screens: Screens) => ReactElement | Promise<ReactElement>) => (): void =>
      go(game.loadScreens().then(page));
    const label = unfinished.includes(game.name) ? t.resume() : t.play();
    return [
      { key: "Enter", label, run: open((screens) => screens.play(app, { type: "any" })) },
      { key: "n", label: t.newGame(), run: open((screens) => screens.newGame(app)) },
      { key: "h", label: common.howToPlay(), run: open((screens) => screens.howToPlay()) },
      ...entriesOf(game.name),
    ];
  }

  const menuEntries = entriesOf(undefined);
  const menuEntryRows = inRows(menuEntries);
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
      detail={t.tagline()}
      offers={[
        { ...chosen, key: "Enter", label: chosen?.label ?? "" },
        { key: "↑↓←→", label: t.choose() },
        ...(gameRows[row]?.slice(1) ?? []),
        { key: "q", label: common.quit(), run: () => void leave(0) },
      ]}
      onKey={onKey}
    >
      {(room) => {
        const free = room.rows - menuEntryRows.length - 1;
        const fit = fitGames(games.length, row, free);
        const { cards, scale } = fitLarge(games.length, { ...room, rows: free });
        return (
          <Box flexDirection="column" alignItems="center" rowGap={1}>
            {fit.logo && <Lines lines={logo(scale)} />}
            {games.slice(fit.from, fit.to).map((game, index) => (
              <Box
                key={game.name}
                flexDirection="column"
                alignItems="center"
                {...(cards && cardOf(index === row, scale))}
              >
                <Lines
                  lines={[`${tone.strong(gameTitle(game.name))}  ${tone.quiet(game.about)}`]}
                />
                <Box columnGap={2}>{drawRow(gameRows[fit.from + index] ?? [], paintButton)}</Box>
              </Box>
            ))}
            <Box flexDirection="column" alignItems="center">
              <Lines
                lines={[
                  tone.quiet(
                    (fit.to < games.length ? "▾" : "")
                      .padStart(FOOT_WIDTH / 2, "─")
                      .padEnd(FOOT_WIDTH, "─"),
                  ),
                ]}
              />
              {menuEntryRows.map((some) => (
                <Box key={some[0]?.key} width={FOOT_WIDTH} paddingLeft={2}>
                  {drawRow(some, paintMenuEntry)}
                </Box>
              ))}
            </Box>
          </Box>
        );
      }}
    </Page>
  );
}
