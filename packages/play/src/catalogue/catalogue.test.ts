import { expect, test } from "vitest";
import { loadAdapters } from "../frame/history/gameHistory.ts";
import { GAMES } from "../games.ts";
import { CATALOGUE, GAME_IDS } from "./index.ts";

test("the catalogue's ids are those that the games put in their records", async () => {
  const adapters = await loadAdapters(GAMES);
  expect(adapters.map(({ id, game }) => [id, game.name])).toEqual(GAME_IDS.map((id) => [id, id]));
});

test("the catalogue's seats are those that the rules allow", async () => {
  for (const { id, game } of await loadAdapters(GAMES)) {
    const seats = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((players) => {
      const rules = game.read.rules({ players });
      return rules.ok ? game.seats(rules.value) : [];
    });
    expect({ least: Math.min(...seats), most: Math.max(...seats) }, id).toEqual(
      CATALOGUE[id].seats,
    );
  }
});
