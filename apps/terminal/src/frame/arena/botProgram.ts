import {
  type Game,
  type GameTypes,
  messageOf,
  ok,
  quote,
  type Result,
  refuse,
  type Seat,
} from "@pegbox/core";
import { m } from "@pegbox/messages/bot-programs";
import { beforeLeaving, reject } from "../exit.ts";
import { type BotProcess, type ProcessOptions, startBotProcess } from "./botProcess.ts";
import type { ProgramFlags } from "./flags.ts";
import { within } from "./series.ts";

const USUAL_MOVE_MS = 5000;
const LONGEST_MOVE_MS = 3_600_000;

export interface Played<T extends GameTypes> {
  readonly move: T["move"];
  readonly state: T["state"];
}

/** A player in another process. It starts when it is first asked, and again after each forfeit. */
export interface BotProgram<T extends GameTypes> {
  /** Shows it the seat's view, and plays its move. A refusal is a forfeit, with its reason. */
  play(state: T["state"], seat: Seat): Promise<Result<Played<T>>>;
  restart(): Promise<void>;
  close(): Promise<void>;
}

export function programsIn({ run = [], moveMs = USUAL_MOVE_MS }: ProgramFlags): {
  commands: readonly string[];
  moveMs: number;
} {
  if (run.some((command) => command.trim() === "")) reject(m.emptyCommand());
  return { commands: run, moveMs: within("--move-ms", moveMs, LONGEST_MOVE_MS) };
}

export function createBotProgram<T extends GameTypes>(
  game: Game<T>,
  command: string,
  options: ProcessOptions,
): BotProgram<T> {
  let running: BotProcess | undefined;
  let closed = false;
  let leaving = false;
  const cancelCleanup = beforeLeaving(() => {
    leaving = true;
  });

  async function restart(): Promise<void> {
    const old = running;
    running = undefined;
    await old?.kill();
  }

  return {
    async play(state, seat) {
      if (closed) return refuse("closed", m.closed());
      running ??= startBotProcess(command, options);
      const request = { game: game.name, seat, view: game.view(state, seat) };
      const line = await running.ask(JSON.stringify(request));
      // Being killed on Ctrl-C is no forfeit: play stands still until the process ends.
      if (leaving) return new Promise(() => {});
      const played = line.ok ? playLine(game, state, seat, line.value) : line;
      if (!played.ok) await restart();
      return played;
    },
    restart,
    async close() {
      closed = true;
      await running?.close();
      cancelCleanup();
    },
  };
}

function playLine<T extends GameTypes>(
  game: Game<T>,
  state: T["state"],
  seat: Seat,
  line: string,
): Result<Played<T>> {
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    return refuse("malformed", m.notJson({ line: quote(line) }));
  }
  const move = game.read.move(data);
  if (!move.ok) return refuse("malformed", m.noMove({ why: messageOf(move.error) }));
  const next = game.play(state, seat, move.value);
  if (!next.ok) return refuse("illegal", m.illegal({ why: messageOf(next.error) }));
  return ok({ move: move.value, state: next.value });
}
