import { messageOf, ok, type Result } from "@pegbox/core";
import {
  type Add,
  applyStep,
  applySteps,
  beginTurn,
  type Okey101,
  type Step,
  type Swap,
  type Turn,
} from "@pegbox/core/okey101";
import { layOf } from "@pegbox/core/okey101/solver";
import { m as okeyRules } from "@pegbox/messages/okey-rules";
import { m as okeyScreen } from "@pegbox/messages/okey-screen";
import { m as rules } from "@pegbox/messages/okey101-rules";
import { m } from "@pegbox/messages/okey101-screen";
import { columnsOf, type Rack, refit, restock } from "../../okey/rack.ts";
import type { TileController } from "../../okey/tileScreen/controller.ts";
import { restingSlot } from "../../okey/tileScreen/follow.ts";
import { addTiles, draftedTurn, placesFor, slotsOf } from "./draft.ts";
import { orderOf } from "./follow.ts";
import type { UiState } from "./uiState.ts";
import type { ViewModel } from "./viewModel.ts";
import { readRack } from "./worth.ts";

/** All that a turn does before its discard. Each can be undone, and says why if it is refused. */
export interface Drafting {
  /** Takes the discard on offer, to the slot given or else to a free one. */
  take(slot?: number): void;
  /** Lays down the group at a slot or, by default, all the rack's groups that may be laid. */
  lay(slot?: number): void;
  /** Adds a tile, by default the chosen one, or swaps it. Where it fits several, `placing` asks. */
  add(slot?: number): void;
  /** Adds a tile to this meld, or swaps it for the okey there. The end is for an okey on a run. */
  addTo(meld: number, slot?: number, end?: Add["end"]): void;
  /** Adds every tile that fits, but for okeys and the tiles of groups that could be laid. */
  addAll(): void;
  /** Moves on through the places of `placing`, or back. */
  aim(by: 1 | -1): void;
  /** Puts the tile of `placing` in the place in hand. */
  place(): void;
  /** Makes steps that name their tiles, wherever they lie. They are undone together. */
  step(...steps: readonly Step[]): void;
  /** Makes the hint's turn the draft, all but its discard. */
  follow(): void;
  undo(): void;
}

export function createDrafting(controller: TileController<Okey101, UiState, ViewModel>): Drafting {
  const { screen, uiState, rack, change, complain, rearrange, mayMove } = controller;
  const now = screen.snapshot;

  /** The cursor rests on the next tile that could go down, or else on a loose one. */
  function show(next: Rack, turn: Turn, drafts: UiState["drafts"]): void {
    const { okey, drawn } = now().snapshot.view;
    const fitting = next.findIndex(
      (piece) => piece && piece.tile !== okey && placesFor(turn, piece.tile).length > 0,
    );
    const resting = restingSlot(next, { drawn: turn.owed ?? drawn });
    const cursor = turn.steps.length > 0 && turn.owed === null && fitting >= 0 ? fitting : resting;
    rearrange(next, { drafts, cursor, sorted: uiState().sorted }, true);
  }

  /** Makes this turn the draft. `slots` says which of two twins left the rack. */
  function draft(made: Result<Turn>, slots: readonly number[] = [], landing?: number): void {
    if (!made.ok) {
      complain(messageOf(made.error), { held: null });
      return;
    }
    const turn = made.value;
    const emptied = rack().map((piece, slot) => (slots.includes(slot) ? null : piece));
    const next = { take: turn.took !== null, steps: turn.steps, before: rack() };
    show(restock(emptied, turn.rack, { landing }), turn, [...uiState().drafts, next]);
  }

  function mayLay(): boolean {
    if (!mayMove()) return false;
    if (now().task === "draw") complain(okeyRules.drawFirst());
    return now().task === "discard";
  }

  function layAll(): void {
    const { turn } = now();
    const { plan, worth, groups } = readRack(rack(), turn, orderOf(uiState(), turn), true);
    const [first] = groups;
    if (worth.enough) draft(ok(plan.turn), plan.slots);
    else if (first === undefined) complain(m.noGroups());
    else if (worth.need === null) draft(applyStep(turn, layOf(first)), slotsOf(first));
    else complain(m.notEnough({ kind: worth.kind, have: worth.have, need: worth.need }));
  }

  function put(slot: number, options: readonly (Add | Swap)[]): void {
    const [first, second] = options;
    if (first === undefined) return;
    const made = applyStep(now().turn, first);
    if (made.ok && second) change({ placing: { slot, options, at: 0 }, cursor: slot, held: slot });
    else draft(made, [slot]);
  }

  /** The tile in a slot, if it is the time to put one down. */
  function tileAt(slot: number): string | undefined {
    if (!mayLay()) return undefined;
    const tile = rack()[slot]?.tile;
    if (tile === undefined) complain(okeyScreen.chooseTile());
    return tile;
  }

  return {
    take(landing) {
      if (!mayMove()) return;
      const { task, snapshot, turn } = now();
      const { view } = snapshot;
      if (task === "draw") draft(ok(beginTurn(view, true)), [], landing);
      else if (turn.took !== null) complain(m.takenAlready({ tile: turn.took }));
      else complain(view.drawn === null ? rules.startsWithoutDraw() : rules.drawnAlready());
    },
    lay(slot) {
      if (!mayLay()) return;
      if (slot === undefined) return layAll();
      const group = now().rack?.[slot]?.group;
      if (group) draft(applyStep(now().turn, layOf(group)), slotsOf(group));
      else complain(m.noGroupHere(), { held: null });
    },
    add(slot = now().chosenSlot) {
      const tile = tileAt(slot);
      if (tile === undefined) return;
      const options = placesFor(now().turn, tile);
      if (options.length === 0) complain(m.fitsNowhere({ tile }));
      else put(slot, options);
    },
    addTo(meld, slot = now().chosenSlot, end) {
      const tile = tileAt(slot);
      if (tile === undefined) return;
      const options = placesFor(now().turn, tile).filter((option) => option.meld === meld);
      const atEnd = options.find((option) => option.type === "add" && option.end === end);
      // A step that fits nowhere is still tried, for the rule that it breaks.
      const step = atEnd ?? options[0] ?? { type: "add", meld, tile };
      draft(applyStep(now().turn, step), [slot]);
    },
    addAll() {
      if (!mayLay()) return;
      const { turn, opened } = now();
      const plan = addTiles(turn, looseTiles(now()));
      if (plan.slots.length > 0) draft(ok(plan.turn), plan.slots);
      else complain(opened ? m.nothingFits() : rules.openFirst(turn.needed));
    },
    aim(by) {
      const { placing } = uiState();
      if (placing === null) return;
      const { at, options } = placing;
      change({ placing: { ...placing, at: (at + by + options.length) % options.length } });
    },
    place() {
      const { placing } = uiState();
      if (placing && mayLay()) put(placing.slot, placing.options.slice(placing.at, placing.at + 1));
    },
    step(...steps) {
      if (mayLay()) draft(applySteps(now().turn, steps));
    },
    follow() {
      const { advice, snapshot } = now();
      if (advice?.type !== "follow" || !mayMove()) return;
      draft(applySteps(beginTurn(snapshot.view, advice.move.take), advice.move.steps));
    },
    undo() {
      if (!mayMove()) return;
      const { drafts } = uiState();
      const last = drafts.at(-1);
      if (last === undefined) return complain(m.nothingToUndo());
      const turn = draftedTurn(now().snapshot.view, drafts.at(-2));
      const columns = columnsOf(rack());
      const before = columnsOf(last.before) === columns ? last.before : refit(last.before, columns);
      show(restock(before, turn.rack), turn, drafts.slice(0, -1));
    },
  };
}

/** The tiles that Add all may use. */
export function looseTiles({ rack, snapshot, turn }: ViewModel): { slot: number; tile: string }[] {
  return (rack ?? []).flatMap((piece, slot) => {
    if (piece === null || piece.tile === snapshot.view.okey) return [];
    const layable = piece.group !== null && applyStep(turn, layOf(piece.group)).ok;
    return layable ? [] : [{ slot, tile: piece.tile }];
  });
}
