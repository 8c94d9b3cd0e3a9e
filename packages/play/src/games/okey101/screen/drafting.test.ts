import { describe, expect, it } from "vitest";
import { position } from "./test/screens.ts";

const SHORT = "K11 K12 K13 R10 Y10 B10 Y1 Y2 Y3 B4 B5 B6 B7 R1 K2";
const ENOUGH = `${SHORT} B8`;

describe("opening", () => {
  it("shows what the groups are worth as tiles are moved", () => {
    const { screen, now, slotOf } = position(SHORT);
    expect(now().worth).toMatchObject({ text: "94 of 101", enough: false });
    expect(now().rack[slotOf("K11")].group).toMatchObject({ kind: "run", points: 36 });
    screen.move(slotOf("B4"), 29);
    expect(now().worth.text).toBe("90 of 101");
    expect(now().worth.better).toBe("Sort makes 94");
  });

  it("counts to the rising threshold", () => {
    const { now } = position(ENOUGH, { melds: ["K7 Y7 B7"], rising: true });
    expect(now().worth).toMatchObject({ text: "102 of 111", enough: false });
  });

  it("sorts for pairs, and opens with five", () => {
    const { now, press, table } = position("R1 R1 Y2 Y2 B3 B3 K9 K9 K10 K10 K11 B11");
    expect(now().worth.better).toBe("Pairs makes 5");
    press("p");
    expect(now().worth).toMatchObject({ text: "5 of 5 pairs", enough: true });
    press("o");
    expect([table().length, now().places[0].opening]).toEqual([5, { kind: "pairs", value: 5 }]);
  });

  it("says how far short it is, and lays nothing", () => {
    const { press, remark, table } = position(SHORT);
    press("o");
    expect([remark(), table()]).toEqual(["Opening takes 101 points, and your melds make 94.", []]);
  });

  it("lays group by group, and will not end the turn short", () => {
    const { screen, now, press, remark, slotOf, table } = position(ENOUGH);
    screen.lay(slotOf("K12"));
    expect([table(), now().worth.text]).toEqual([["K11 K12 K13"], "102 of 101"]);
    press("k", "2", "Enter");
    expect([remark(), now().snapshot.moves]).toEqual([expect.stringContaining("make 36"), 0]);
    press("o", "k", "2", "Enter");
    expect(now().snapshot.view.openings[0]).toEqual({ kind: "melds", value: 102 });
  });

  it("keeps a tile back to discard when the whole rack is in melds", () => {
    const { now, slots, press } = position("K10 K11 K12 K13 R12 Y12 B12 Y9 Y10 Y11");
    press("o");
    expect([slots().filter(Boolean), now().prompt]).toEqual([
      ["K10"],
      "Your turn: discard K10 to win the hand.",
    ]);
    press("Enter");
    expect(now().result.win).toMatchObject({ seat: 0, doubles: ["one-turn"] });
  });

  it("asks before a discard that passes over an opening", () => {
    const { now, press } = position(ENOUGH);
    press("k", "2", "Enter");
    expect([now().prompt, now().snapshot.moves]).toEqual([
      "You can open now. Discard K2 without opening?",
      0,
    ]);
  });
});

describe("a taken discard", () => {
  it("can be put back, and until then neither a draw nor a discard is made", async () => {
    const { screen, now, press, slots, remark } = position(SHORT, { offered: "R13" });
    const before = slots();
    press("t");
    expect([now().task, now().places[3].pile]).toEqual(["discard", []]);
    expect(now().rack.filter((piece) => piece?.owed)).toMatchObject([{ tile: "R13" }]);
    await screen.draw();
    expect(remark()).toBe("You have taken R13. Undo puts it back.");
    press("k", "2", "Enter");
    expect([remark(), now().snapshot.moves]).toEqual([expect.stringContaining("only to open"), 0]);
    press("z");
    expect([now().task, slots(), now().places[3].pile]).toEqual(["draw", before, ["R13"]]);
  });

  it("is sorted into the opening", () => {
    const { now, press } = position(SHORT, { offered: "B8" });
    press("t", "s", "o", "k", "2", "Enter");
    expect(now().log[0]).toMatchObject({ took: "B8", opening: { value: 102 }, discard: "K2" });
  });
});

describe("after opening", () => {
  const melds = ["B7 B8 B9", "K10 R10 Y10", "Y2 R5 Y4"];
  const opened = (rack) => position(rack, { melds, opened: true });

  it("marks the tiles that fit, opened or not, but adds only once opened", () => {
    const { now, press, remark } = position("B10 Y3 K1 R13", { melds });
    const marked = now().rack.filter((piece) => piece?.fits.length > 0);
    expect(marked).toMatchObject([
      { tile: "Y3", fits: [2], swaps: true, fine: null },
      { tile: "B10", fits: [0, 1], swaps: false, fine: "fits" },
    ]);
    press("y", "3", "a");
    expect(remark()).toMatch(/^Open first/);
  });

  it("swaps for the okey, and undoes each change back to the rack as it lay", () => {
    const { screen, now, press, slots, table, labels } = opened("B6 Y3 K1 R13");
    const before = slots();
    press("y", "3");
    expect(labels()).toEqual(["Swap Y3", "Add all", "Discard Y3"]);
    press("a");
    screen.addTo(0, slots().indexOf("R5"), "low");
    expect(table()).toEqual(["R5 B7 B8 B9", "K10 R10 Y10", "Y2 Y3 Y4"]);
    expect(now().melds.map(({ drafted }) => drafted.indexOf(true))).toEqual([0, -1, 1]);
    press("z", "z");
    expect([slots(), table(), now().mayUndo]).toEqual([before, melds, false]);
  });

  it("asks which meld when a tile fits two, and Enter there discards nothing", () => {
    const { now, press, table } = opened("B10 K1 R13");
    press("b", "1", "0", "a");
    expect(now().prompt).toBe("Place 1 of 2: add B10 to B7 B8 B9?");
    press("Escape");
    expect([now().placing, table()]).toEqual([null, melds]);
    press("a", "ArrowRight", "Enter");
    expect([table()[1], now().snapshot.moves]).toEqual(["K10 R10 Y10 B10", 0]);
  });

  it("adds all loose tiles, one after another, but no okey and nothing from a meld", () => {
    const { press, slots, table } = opened("B5 B6 Y5 Y6 Y7 Y8 K1 Y3");
    press("e");
    expect(table()).toEqual(["B5 B6 B7 B8 B9", "K10 R10 Y10", "Y2 Y3 Y4"]);
    expect(slots().filter(Boolean).sort()).toEqual(["K1", "R5", "Y5", "Y6", "Y7", "Y8"]);
  });

  it("names the rule when a tile is put where it does not fit", () => {
    const { screen, slotOf, remark } = opened("B6 K1 R13");
    screen.addTo(1, slotOf("K1"));
    expect(remark()).toBe("K1 does not fit K10 R10 Y10.");
  });

  it.each([
    ["B6", "B6 fits a meld on the table, so discarding it is fined 101. Discard it anyway?"],
    ["R5", "R5 is the okey, so discarding it is fined 101. Discard it anyway?"],
  ])("asks before a fined discard of %s, and Enter is no answer", async (tile, question) => {
    const { screen, now, press, slotOf, remark } = opened("B6 R5 K1 R13");
    await screen.discard(slotOf(tile));
    press("Enter");
    expect([now().prompt, now().snapshot.moves]).toEqual([question, 0]);
    press("y");
    expect([now().places[0].fines, remark()]).toEqual([
      1,
      expect.stringMatching(/^You are fined 101/),
    ]);
  });
});
