import { type GameRecord, type GameTypes, printable, type Refusal, type Seat } from "@pegbox/core";
import { t } from "@pegbox/messages/arena";
import { newMatch } from "@pegbox/play";
import type { ArenaGame, Contest } from "../../frame/arena/arenaGame.ts";
import { createBotProgram } from "../../frame/arena/botProgram.ts";
import { CLEAR_LINE } from "../../frame/arena/progressBar.ts";
import { runSeries, type SeriesThread } from "../../frame/arena/series.ts";
import type { GlobalFlags } from "../../frame/flags.ts";
import type { Entrant } from "./entrants.ts";
import { playGame } from "./referee.ts";

export interface Tournament {
  readonly arena: ArenaGame;
  readonly contest: Contest;
  readonly entrants: readonly Entrant[];
  readonly games: number;
  readonly moveMs: number;
  readonly threads: number | undefined;
  readonly showsStderr: boolean;
  /** The number, from 1, of the game whose records are kept. */
  readonly kept: number | undefined;
}

export interface Forfeit extends Pick<Refusal, "code" | "reason"> {
  /** Its number, from 1. */
  readonly game: number;
}

/** How one entrant did. */
export interface Scorecard extends Entrant {
  /** By game. */
  readonly scores: number[];
  readonly forfeits: Forfeit[];
  record?: GameRecord<GameTypes>;
}

/** The entrant in each seat, if it has one. */
type Lineup = readonly (Scorecard | undefined)[];

/** How many games running are played on one deal. */
export function gamesPerDeal({ arena, contest }: Pick<Tournament, "arena" | "contest">): number {
  return contest.seating.type === "table" ? arena.game.seats(contest.rules) : 1;
}

export async function playTournament(
  tournament: Tournament,
  flags: GlobalFlags,
): Promise<Scorecard[]> {
  const { entrants, games, threads } = tournament;
  const cards = entrants.map(
    (entrant): Scorecard => ({ ...entrant, scores: Array(games).fill(0), forfeits: [] }),
  );
  await runSeries(
    {
      games,
      threads,
      batch: 1,
      openThread: () => openThread(tournament, cards),
      describe: (done) => t.progress({ done, games }),
    },
    flags,
  );
  for (const { forfeits } of cards) forfeits.sort((a, b) => a.game - b.game);
  return cards;
}

/** A thread has a worker for the built-in players, and its own copy of each program. */
function openThread(tournament: Tournament, cards: readonly Scorecard[]): SeriesThread {
  const { arena, contest, moveMs, showsStderr, kept } = tournament;
  const { rules, measure } = contest;
  const runner = arena.createJobRunner();
  const programs = new Map(
    cards
      .filter(({ bot }) => bot === undefined)
      .map((card) => {
        const onStderr = showsStderr ? (line: string) => showStderr(card, line) : undefined;
        return [card, createBotProgram(arena.game, card.name, { moveMs, onStderr })];
      }),
  );

  /** The entrant's own seat has no bot, so that a replay shows the game as it saw it. */
  function playersOf(lineup: Lineup, own: Seat): GameRecord<GameTypes>["seats"] {
    return lineup.map((card, seat) => ({
      name: card === undefined ? "Computer" : printable(card.name),
      ...(seat === own ? {} : { bot: card?.bot ?? arena.standIn }),
    }));
  }

  return {
    async play(index) {
      const deal = await contest.deal(Math.floor(index / gamesPerDeal(tournament)), runner);
      for (const lineup of lineupsOf(tournament, cards, index)) {
        const sitters = lineup.map((card) => ({
          seatBot: () => contest.seatBot(card?.bot ?? arena.standIn, runner),
          program: card && programs.get(card),
        }));
        const { state, moves, forfeits } = await playGame(arena, contest, deal, sitters);
        for (const [seat, card] of lineup.entries()) {
          if (card === undefined) continue;
          const forfeit = forfeits.get(seat);
          const worst = measure.type === "cost" ? measure.most : 0;
          card.scores[index] = forfeit ? worst : contest.score(state, seat);
          if (forfeit) {
            card.forfeits.push({ game: index + 1, code: forfeit.code, reason: forfeit.reason });
          }
          if (index + 1 !== kept) continue;
          const plan = { rules, setup: deal.setup, seats: playersOf(lineup, seat) };
          card.record = { ...newMatch(arena.game, plan).record, moves };
        }
      }
    },
    async close() {
      runner.close();
      await Promise.all([...programs.values()].map((program) => program.close()));
    },
  };
}

function lineupsOf(
  { arena, contest: { rules, seating } }: Tournament,
  cards: readonly Scorecard[],
  index: number,
): Lineup[] {
  const seats = Array.from({ length: arena.game.seats(rules) }, (_, seat) => seat);
  return seating.type === "table"
    ? [seats.map((seat) => cards[(seat + index) % seats.length])]
    : cards.map((card) => seats.map((seat) => (seat === seating.seat ? card : undefined)));
}

function showStderr({ name }: Entrant, line: string): void {
  const text = printable(`[${name}] ${line}`.replaceAll("\t", "  "));
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}${text}\n`);
}
