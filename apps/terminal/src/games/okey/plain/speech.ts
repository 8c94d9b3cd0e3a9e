// Line mode for the ear: tiles by name, and sentences in place of brackets and columns.
import type { Group, Okey, Tile } from "@pegbox/core/okey";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/okey-lines";
import type { MatchSnapshot } from "@pegbox/play";
import { playerName, sheetOf, spellTiles, type TileViewModel } from "@pegbox/play/games/okey";
import type { LineIO } from "../../../frame/plain/lineIO.ts";

/** Says "red 5" wherever a line has "R5". */
export function spelling(io: LineIO): LineIO {
  return {
    ...io,
    say: (...lines) => io.say(...lines.map(spellTiles)),
    ask: (question) => io.ask(spellTiles(question)),
    refuse: (why) => io.refuse(spellTiles(say(why))),
  };
}

export function speakGroup({ kind, tiles, faces }: Group): string {
  const named = tiles.map((tile, at) => {
    const face = faces[at] ?? tile;
    return face === tile ? tile : t.spokenStandIn({ tile, face });
  });
  return t.spokenGroup({ kind, tiles: named });
}

/** The rack's complete groups, and its other tiles. */
export function partsOf({ rack }: TileViewModel): { groups: Group[]; others: Tile[] } {
  const groups = (rack ?? []).flatMap((piece, slot) =>
    piece?.group?.from === slot ? [piece.group] : [],
  );
  const others = (rack ?? []).flatMap((piece) => (piece && !piece.group ? [piece.tile] : []));
  return { groups, others };
}

export function speakRack(viewModel: TileViewModel): string[] {
  const { groups, others } = partsOf(viewModel);
  return [
    ...groups.map(speakGroup),
    ...(others.length > 0 ? [t.spokenOthers({ tiles: others, all: groups.length === 0 })] : []),
  ];
}

/** Each player's standing now or, if a hand is given, when it ended. */
export function speakScores(snapshot: MatchSnapshot<Okey>, hand?: number): string[] {
  const rows = sheetOf(snapshot);
  const { scores, chips } = (hand === undefined ? undefined : rows[hand]?.result) ?? snapshot.view;
  return scores.map((score, seat) =>
    t.spokenScore({ name: playerName(snapshot, seat), score, chips: chips[seat] ?? 0 }),
  );
}
