import { formatTiles, type Group, numberOf, sortTiles, type Tile } from "@pegbox/core/okey";
import { type HandResult, isShortSet, type Turn } from "@pegbox/core/okey101";
import { mostOf } from "@pegbox/core/okey101/solver";
import { t as okey } from "@pegbox/messages/okey-lines";
import { t } from "@pegbox/messages/okey101-lines";
import { headlineOf, playerName } from "@pegbox/play/games/okey";
import {
  describeOpening,
  type FeltMeld,
  outcomeOf,
  sheetOf,
  type ViewModel,
  type Worth,
} from "@pegbox/play/games/okey101/screen";
import { partsOf, speakGroup, speakRack } from "../../okey/plain/speech.ts";
import { sheetLines } from "../sheet.ts";

/** An okey is followed by what it stands for: "R4 B6=R5 R6", or "R5 K5 B6=5" in a set of three. */
function writeGroup(group: Group, wild: Tile): string {
  const faces = isShortSet(group) ? group.faces.map(numberOf) : group.faces;
  return formatTiles(
    group.tiles.map((tile, at) => (tile === wild ? `${tile}=${faces[at]}` : tile)),
  );
}

/** Melds are numbered from 1, for `add` and `swap`. */
function meldLines({ snapshot }: ViewModel, melds: readonly FeltMeld[], byEar: boolean): string[] {
  const number = (meld: FeltMeld): number => meld.index + 1;
  if (byEar) {
    return melds.map((meld) => t.spokenMeld({ number: number(meld), group: speakGroup(meld) }));
  }
  return [...new Set(melds.map(({ owner }) => owner))].map((seat) =>
    t.melds({
      name: playerName(snapshot, seat),
      melds: melds
        .filter(({ owner }) => owner === seat)
        .map((meld) => `#${number(meld)} [${writeGroup(meld, snapshot.view.okey)}]`)
        .join(" "),
    }),
  );
}

export function rackLines(model: ViewModel, byEar: boolean): string[] {
  const { rack, worth, turn, snapshot } = model;
  if (rack === null || worth === null) return [];
  const { groups, others } = partsOf(model);
  const clusters = groups.map((group) => `[${writeGroup(group, snapshot.view.okey)}]`);
  if (others.length > 0) clusters.push(formatTiles(sortTiles(others)));
  const fitting = new Set(rack.flatMap((piece) => (piece?.fits.length ? piece.tile : [])));
  return [
    ...(byEar ? speakRack(model) : [okey.rack({ clusters })]),
    worthLine(worth, turn),
    ...(fitting.size > 0 ? [t.fitting({ tiles: [...fitting] })] : []),
  ];
}

function worthLine({ kind, have, need, enough }: Worth, turn: Turn): string {
  if (need === null) return t.left({ points: have });
  if (turn.opening !== null) return t.toOpenWith({ kind, have, need });
  const most = (of: Worth["kind"]): number =>
    of === kind ? have : mostOf(turn.rack, turn.indicator, of);
  const other = kind === "melds" ? "pairs" : "melds";
  const see = !enough && most(other) >= turn.needed[other] ? other : "none";
  return t.toOpen({ points: most("melds"), havePairs: most("pairs"), ...turn.needed, see });
}

export function tableLines(model: ViewModel, byEar: boolean): string[] {
  const { okey: wild, stock } = model.snapshot.view;
  const opened = model.places.flatMap(({ name, own, opening, held }) =>
    opening === null || own ? [] : t.opened({ name, opening: describeOpening(opening), held }),
  );
  return [
    [t.table({ okey: wild, stock }), ...opened].join(" "),
    ...meldLines(model, model.melds, byEar),
    ...rackLines(model, byEar),
  ];
}

/** The melds that a line changed, and the rack that it left. Nothing, if it left the draft alone. */
export function draftLines(before: ViewModel, after: ViewModel, byEar: boolean): string[] {
  const draftOf = ({ turn }: ViewModel): string => JSON.stringify([turn.took, turn.steps]);
  if (before.snapshot.moves !== after.snapshot.moves || draftOf(before) === draftOf(after))
    return [];
  const changed = after.melds.filter(
    ({ index, tiles }) => formatTiles(tiles) !== formatTiles(before.melds[index]?.tiles ?? []),
  );
  return [...meldLines(after, changed, byEar), ...rackLines(after, byEar)];
}

/** How each seat's figure came about, and then the standings. */
export function resultLines(model: ViewModel, result: HandResult, byEar: boolean): string[] {
  const { snapshot } = model;
  const seats = sheetOf(snapshot)[result.index]?.seats ?? [];
  return [
    [headlineOf(snapshot, result), ...outcomeOf(result)].join(" "),
    ...seats
      .filter(({ lines }) => lines.length > 0)
      .map(({ name, total, lines }) => t.reckoning({ name, total, items: lines.map(t.item) })),
    ...(byEar ? [spokenTotals(model, result.index)] : sheetLines(snapshot)),
  ];
}

export function scoreLines(model: ViewModel, byEar: boolean): string[] {
  return byEar ? [spokenTotals(model)] : sheetLines(model.snapshot);
}

/** Now or, if a hand is given, when it ended. */
function spokenTotals({ snapshot }: ViewModel, hand?: number): string {
  const { totals } = (hand === undefined ? undefined : sheetOf(snapshot)[hand]) ?? snapshot.view;
  return t.spokenTotals({
    partners: snapshot.view.rules.partners,
    totals: totals.map((total, seat) => t.spokenTotal({ name: playerName(snapshot, seat), total })),
  });
}
