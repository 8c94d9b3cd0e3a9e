import { Box } from "ink";
import { type ReactElement, useState } from "react";
import type { Contents } from "../contents.ts";
import { leave } from "../exit.ts";
import type { GameEntry, Screens } from "../game.ts";
import type { House } from "../house.ts";
import { unfinishedGames } from "../unfinished.ts";
import { Clickable } from "./Clickable.tsx";
import { Lines } from "./Lines.tsx";
import { logo } from "./logo.ts";
import { Page } from "./Page.tsx";
import { useShell } from "./shell.ts";
import { tone } from "./theme.ts";

const STEPS = new Map([
  ["ArrowUp", -1],
  ["ArrowDown", 1],
  ["Tab", 1],
]);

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
  const [at, setAt] = useState(() => (unfinished[0] ? games.indexOf(unfinished[0]) : 0));
  const chosen = games[at];

  const open =
    (
      game: GameEntry | undefined,
      page: (screens: Screens) => ReactElement | Promise<ReactElement>,
    ) =>
    () => {
      if (game !== undefined) go(game.loadScreens().then(page));
    };
  const play = (game?: GameEntry): (() => void) =>
    open(game, (screens) => screens.play(house, { type: "any" }));
  const newGame = (game?: GameEntry): (() => void) =>
    open(game, (screens) => screens.newGame(house));
  const learn = (game?: GameEntry): (() => void) => open(game, (screens) => screens.howToPlay());
  const verb = (game?: GameEntry): string =>
    game && unfinished.includes(game) ? "Resume" : "Play";
  const buttonsOf = (game?: GameEntry): { key: string; label: string; run(): void }[] => [
    { key: "Enter", label: verb(game), run: play(game) },
    { key: "n", label: "New game…", run: newGame(game) },
    { key: "h", label: "How to play", run: learn(game) },
  ];
  const [button, setButton] = useState(0);
  const buttons = buttonsOf(chosen);

  const doors = annexes
    .flatMap((annex) => annex.doors)
    .map(({ key, label, open: page }) => ({ key, label, run: () => go(page(house)) }));

  function onKey(key: string): boolean {
    const step = STEPS.get(key);
    const across = key === "ArrowLeft" ? -1 : key === "ArrowRight" ? 1 : undefined;
    if (step !== undefined && games.length > 1) setAt((at + step + games.length) % games.length);
    else setButton((button + (across ?? step ?? 0) + buttons.length) % buttons.length);
    return (step ?? across) !== undefined;
  }

  return (
    <Page
      title="Pegbox"
      detail="Games of hidden information"
      offers={[
        { ...buttons[button], key: "Enter", label: buttons[button]?.label ?? "" },
        { key: games.length > 1 ? "↑↓←→" : "←→", label: "Choose" },
        ...doors,
        { key: "q", label: "Quit", run: () => void leave(0) },
        ...buttons.slice(1),
      ]}
      onKey={onKey}
    >
      {() => (
        <Box flexDirection="column" alignItems="center" rowGap={1}>
          <Lines lines={logo()} />
          {games.map((game) => (
            <Box key={game.name} flexDirection="column" alignItems="center">
              <Lines lines={[`${tone.strong(game.title)}  ${tone.quiet(game.about)}`]} />
              <Box columnGap={2} marginTop={games.length > 2 ? 0 : 1}>
                {buttonsOf(game).map(({ label, run }, index) => (
                  <Clickable key={label} onClick={run}>
                    <Lines
                      lines={[
                        game === chosen && index === button
                          ? tone.chosen(` ▸ ${label}  `)
                          : `   ${label}  `,
                      ]}
                    />
                  </Clickable>
                ))}
              </Box>
            </Box>
          ))}
        </Box>
      )}
    </Page>
  );
}
