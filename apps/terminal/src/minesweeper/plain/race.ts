import { setTimeout } from "node:timers/promises";
import { printable } from "@pegbox/core";
import type { MinesweeperRace } from "@pegbox/core/minesweeper/race";
import { type Sitting, until } from "@pegbox/play";
import { describeRace, ownBoard, racersOf } from "@pegbox/play/minesweeper/race";
import type { Talk } from "../../frame/plain/talk.ts";
import { playInLines } from "./lineMode.ts";

/** Plays a seat's board in line mode, with everyone's progress before each question. */
export async function raceInLines(sitting: Sitting<MinesweeperRace>, talk: Talk): Promise<void> {
  const progress = (): string => {
    const racers = racersOf(sitting.snapshot()).map(({ name, state }) => `${name} ${state}`);
    return printable(`Progress: ${racers.join(", ")}.`);
  };
  const verdict = (): string => printable(describeRace(sitting.snapshot()) ?? "");
  const over = until(sitting, ({ status }) => status.over);
  if (sitting.snapshot().view.own !== null) {
    const left = (): number => (sitting.snapshot().startsAt ?? 0) - Date.now();
    // Lines that are typed ahead wait for the start. A timer may fire a little early.
    while (left() > 0) await setTimeout(left());
    const ended = await playInLines(ownBoard(sitting), {
      ...talk,
      ask(question) {
        talk.say(progress());
        return Promise.race([talk.ask(question), over.then(() => null)]);
      },
    });
    if (!ended) return;
  }
  if (!sitting.snapshot().status.over) talk.say(verdict());
  await sitting.settled();
  talk.say(progress(), verdict());
}
