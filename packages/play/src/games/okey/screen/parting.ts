// Which tile a move parts with, and what there is to say about it.
import { finishingDiscards, misfits, type Tile, without } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-screen";
import type { Intent } from "../rack.ts";
import type { ViewModel } from "./viewModel.ts";

/** The question to ask first, if the discard looks like a slip. */
export function doubtAbout(
  tile: string,
  { task, winning, snapshot }: ViewModel,
  hurried: boolean,
): string | null {
  if (task !== "discard" || snapshot.view.mustFinish) return null;
  if (winning !== null) return t.doubtWin({ tile });
  if (tile === snapshot.view.okey) return t.doubtOkey({ tile });
  return hurried ? t.doubtHurried({ tile }) : null;
}

/** A tile that wins, which is the one held if that does, or else the chosen tile. */
export function finishingSlot(viewModel: ViewModel): number {
  const { winning, chosen, chosenSlot, held, snapshot } = viewModel;
  const rack = viewModel.rack ?? [];
  const wins = winning !== null && finishingDiscards(snapshot.view.rack, snapshot.view.indicator);
  if (!wins || (held !== null && wins.includes(chosen ?? ""))) return chosenSlot;
  const slots = [...rack.keys()].filter((slot) => rack[slot]?.tile === winning);
  return slots.find((slot) => !rack[slot]?.group) ?? slots[0] ?? chosenSlot;
}

/** What keeps a finish with this tile from being a win. Of twins, the one in no marked group. */
export function misfitIds(
  { rack, snapshot }: ViewModel,
  tile: Tile,
  { leaving }: Intent,
): number[] {
  const pieces = (rack ?? [])
    .flatMap((piece) => (piece === null || piece.id === leaving ? [] : [piece]))
    .sort((a, b) => Number(a.group !== null) - Number(b.group !== null));
  return misfits(without(snapshot.view.rack, tile), snapshot.view.indicator).flatMap((misfit) => {
    const at = pieces.findIndex((piece) => piece.tile === misfit);
    return pieces.splice(at, 1).map(({ id }) => id);
  });
}
