import { say } from "@pegbox/messages";
import { t as common } from "@pegbox/messages/common";
import { t } from "@pegbox/messages/terminal-history";
import { FAMILIES, gameTitle } from "@pegbox/play/catalogue";
import {
  describeUnreadable,
  detailsOf,
  formatMoment,
  type History as Games,
  type Summary,
} from "@pegbox/play/features/history";
import { Box } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import type { App } from "../../../frame/plugins.ts";
import { Clickable } from "../../../frame/screen/Clickable.tsx";
import { Lines } from "../../../frame/screen/Lines.tsx";
import { Page } from "../../../frame/screen/Page.tsx";
import { useShell } from "../../../frame/screen/shell.ts";
import { clamp } from "../../../frame/screen/text.ts";
import { tone } from "../../../frame/screen/theme.ts";
import { Delete } from "./Delete.tsx";
import { GAP, layOutHistory, WIDEST_LIST } from "./historyLayout.ts";
import { Preview } from "./Preview.tsx";
import { replayPage } from "./Replay.tsx";

const FILTERS = [null, ...FAMILIES];
const SIGNS = { won: "✓", lost: "×", "gave-up": "×", drawn: "=" } as const;

interface Place {
  readonly filter: number;
  readonly at: number;
  readonly top: number;
}

interface Props {
  readonly app: App;
  readonly games: Games;
  readonly first: Place;
}

export function historyPage(app: App, games: Games): ReactElement {
  return <History app={app} games={games} first={{ filter: 0, at: 0, top: 0 }} />;
}

function History({ app, games, first }: Props): ReactElement {
  const { go, menu, size } = useShell();
  const [place, setPlace] = useState(first);
  const { filter, at } = place;
  const only = FILTERS[filter];
  const listed = useMemo(
    () =>
      [...games.unfinished, ...games.finished]
        .filter(({ family }) => !only || family === only)
        .sort((a, b) => b.playedAt - a.playedAt),
    [games, only],
  );
  const { list, preview, beside } = layOutHistory(size);
  const { rows } = list;
  const top = clamp(place.top, at - rows + 1, at);
  const chosen = listed[at];
  const steps = new Map([
    ["ArrowUp", -1],
    ["ArrowDown", 1],
    ["WheelUp", -3],
    ["WheelDown", 3],
    ["PageUp", -rows],
    ["PageDown", rows],
    ["Home", -listed.length],
    ["End", listed.length],
  ]);

  function open(index: number): void {
    const summary = listed[index];
    const back = (): ReactElement => (
      <History app={app} games={games} first={{ filter, at: index, top }} />
    );
    if (summary !== undefined) go(replayPage(app, summary, back));
  }

  function askToDelete(summary: Summary): void {
    function back(deleted: boolean): ReactElement {
      const left = (some: readonly Summary[]): Summary[] =>
        some.filter((each) => !deleted || each !== summary);
      const rest = { ...games, finished: left(games.finished), unfinished: left(games.unfinished) };
      const last = Math.max(0, left(listed).length - 1);
      return <History app={app} games={rest} first={{ filter, at: Math.min(at, last), top }} />;
    }
    go(<Delete app={app} summary={summary} back={back} />);
  }

  function turn(step: number): void {
    setPlace({ filter: (filter + step + FILTERS.length) % FILTERS.length, at: 0, top: 0 });
  }

  function onKey(key: string): boolean {
    const step = steps.get(key);
    if (step !== undefined) setPlace({ filter, at: clamp(at + step, 0, listed.length - 1), top });
    else if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
    else return false;
    return true;
  }

  const warning = describeUnreadable(games.unreadable);
  const about = chosen && [...detailsOf(chosen), t.moves({ moves: chosen.moves }), chosen.id];
  return (
    <Page
      title={t.historyTitle()}
      detail={t.place({
        filter: only ? gameTitle(only) : t.allGames(),
        at: at + 1,
        count: listed.length,
      })}
      notes={[
        tone.quiet(about?.join(" · ") ?? ""),
        ...(warning === null ? [] : [tone.bad(warning)]),
      ]}
      offers={[
        ...(chosen
          ? [
              { key: "Enter", label: t.replay(), run: () => open(at) },
              { key: "↑↓", label: t.choose() },
              { key: "d", label: t.delete(), run: () => askToDelete(chosen) },
            ]
          : []),
        { key: "←→", label: t.game(), run: () => turn(1) },
        { key: "Escape", label: common.menu(), run: () => go(menu()) },
      ]}
      onKey={onKey}
    >
      {() =>
        chosen === undefined ? (
          <Lines lines={[t.emptyHistory()]} />
        ) : (
          <Box flexDirection={beside ? "row" : "column"} columnGap={GAP}>
            <Clickable height={rows} onClick={({ y }) => open(top + y)}>
              <Lines
                lines={listed
                  .slice(top, top + rows)
                  .map((summary) => lineOf(summary, list.columns, summary === chosen))}
              />
            </Clickable>
            {preview && <Preview app={app} summary={chosen} room={preview} />}
          </Box>
        )
      }
    </Page>
  );
}

function lineOf(summary: Summary, width: number, chosen: boolean): string {
  const { playedAt, family, rules, result, outcome, over, daily, challenge, game, helped } =
    summary;
  const cell = (text: string, room: number): string =>
    text.length > room ? `${text.slice(0, room - 1)}…` : text.padEnd(room);
  const kind = daily
    ? t.dailyKind()
    : challenge
      ? t.challenge()
      : game === family
        ? say(rules)
        : t.raceKind();
  const when = formatMoment(playedAt);
  const titles = Math.max(...FAMILIES.map((id) => gameTitle(id).length));
  const what = `${cell(gameTitle(family), titles)}  ${cell(width < WIDEST_LIST ? (kind.split(",")[0] ?? "") : kind, width - 55 - titles)}`;
  const sign = outcome === null ? (over ? " " : "…") : SIGNS[outcome];
  const how = cell(t.rowResult({ result, helped }), 29);
  if (chosen) return tone.chosen(`▸ ${when}  ${what}  ${sign} ${how}`);
  const lost = outcome === "lost" || outcome === "gave-up";
  const paint = outcome === "won" ? tone.good : lost ? tone.bad : tone.quiet;
  return `  ${tone.quiet(when)}  ${what}  ${paint(sign)} ${how}`;
}
