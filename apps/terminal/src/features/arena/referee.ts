import {
  deriveSeed,
  type GameTypes,
  type RecordedMove,
  type Refusal,
  refuse,
  type Seat,
  unwrap,
} from "@pegbox/core";
import { m } from "@pegbox/messages/bot-programs";
import type { ArenaGame, BotMover, Contest, Deal } from "../../frame/arena/arenaGame.ts";
import type { BotProgram } from "../../frame/arena/botProgram.ts";

/** Who plays a seat: the program until it forfeits, and otherwise the bot. */
export interface Sitter {
  /** Called only if the bot has a move to make. */
  seatBot(): BotMover<GameTypes>;
  readonly program: BotProgram<GameTypes> | undefined;
}

export interface PlayedGame {
  readonly state: unknown;
  readonly moves: readonly RecordedMove<GameTypes>[];
  readonly forfeits: ReadonlyMap<Seat, Refusal>;
}

/** Plays one game to its end. */
export async function playGame(
  { game, recorded }: ArenaGame,
  contest: Contest,
  { setup, opening = [] }: Deal<GameTypes>,
  sitters: readonly Sitter[],
): Promise<PlayedGame> {
  const { seating, mostMoves } = contest;
  const moves: RecordedMove<GameTypes>[] = [];
  const forfeits = new Map<Seat, Refusal>();
  const asked = sitters.map(() => 0);
  const bots: BotMover<GameTypes>[] = [];
  let state = game.start(contest.rules, setup);

  function make(seat: Seat, move: unknown, next = unwrap(game.play(state, seat, move))): void {
    moves.push({ seat, at: Date.now(), move: recorded?.(state, move) ?? move });
    state = next;
  }

  async function askProgram(program: BotProgram<GameTypes>, seat: Seat): Promise<void> {
    const count = (asked[seat] ?? 0) + 1;
    asked[seat] = count;
    if (count > mostMoves) await program.restart();
    const played =
      count > mostMoves
        ? refuse("endless", m.endless({ most: mostMoves }))
        : await program.play(state, seat);
    if (played.ok) return make(seat, played.value.move, played.value.state);
    forfeits.set(seat, played.error);
    if (seating.type === "alone") make(seat, seating.resign);
  }

  for (const { seat, move } of opening) make(seat, move);
  for (;;) {
    const status = game.status(state);
    if (status.over || contest.endsEarly?.(state)) return { state, moves, forfeits };
    const seat = status.toMove[0] as Seat;
    const { seatBot, program } = sitters[seat] as Sitter;
    if (program !== undefined && !forfeits.has(seat)) await askProgram(program, seat);
    else {
      const seed = deriveSeed(setup.seed, "bot", seat, moves.length);
      bots[seat] ??= seatBot();
      make(seat, await bots[seat].move(game.view(state, seat), seed));
    }
  }
}
