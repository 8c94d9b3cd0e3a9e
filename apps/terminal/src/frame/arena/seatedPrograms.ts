import { type Game, type GameTypes, ok, type Result, type Seat } from "@pegbox/core";
import { m, t } from "@pegbox/messages/bot-programs";
import type { Save } from "@pegbox/play";
import { reject } from "../exit.ts";
import { type BotProgram, createBotProgram, programsIn } from "./botProgram.ts";
import type { ProgramFlags } from "./flags.ts";

/** The programs that have bots' seats in one match on this machine. */
interface SeatedPrograms<T extends GameTypes> {
  /** With the programs' names on their seats. */
  readonly save: Save<T>;
  /** Null where the seat's own bot is to play, as it does after a forfeit. */
  outsideMove(state: T["state"], seat: Seat): Promise<Result<T["move"]> | null>;
  close(): Promise<unknown>;
}

/** By game, so that a rematch has the same opponents. A save never holds a command to run. */
const invited = new Map<string, ReturnType<typeof programsIn>>();

/** Notes the programs that the flags ask for, if the match has seats for them. */
export function invitePrograms<T extends GameTypes>(save: Save<T>, flags: ProgramFlags): void {
  const programs = programsIn(flags);
  const seats = botSeats(save).length;
  if (programs.commands.length > seats) reject(m.noSeat({ seats }));
  if (programs.commands.length > 0) invited.set(save.record.game, programs);
}

export function seatPrograms<T extends GameTypes>(
  game: Game<T>,
  save: Save<T>,
): SeatedPrograms<T> | null {
  const asked = invited.get(game.name);
  if (asked === undefined) return null;
  const programs = new Map<Seat, BotProgram<T>>();
  const taken = botSeats(save).slice(0, asked.commands.length);
  for (const [at, seat] of taken.entries()) {
    programs.set(seat, createBotProgram(game, asked.commands[at] as string, asked));
  }
  const seats = save.record.seats.map((player, seat) => {
    const name = t.seatName({ count: taken.length, number: taken.indexOf(seat) + 1 });
    return taken.includes(seat) ? { ...player, name } : player;
  });
  let asking: Promise<Result<T["move"]> | null> = Promise.resolve(null);

  async function ask(state: T["state"], seat: Seat): Promise<Result<T["move"]> | null> {
    const played = await programs.get(seat)?.play(state, seat);
    if (played === undefined) return null;
    if (played.ok) return ok(played.value.move);
    programs.delete(seat);
    return played;
  }

  return {
    save: { ...save, record: { ...save.record, seats } },
    outsideMove(state, seat) {
      // A person may move while a program thinks, and its outdated answer must be read first.
      asking = asking.then(() => ask(state, seat));
      return asking;
    },
    close: () => Promise.all([...programs.values()].map((program) => program.close())),
  };
}

function botSeats<T extends GameTypes>({ record }: Save<T>): Seat[] {
  return record.seats.flatMap(({ bot }, seat) => (bot === undefined ? [] : [seat]));
}
