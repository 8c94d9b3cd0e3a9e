import { nameOf } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import type { TilePlace } from "@pegbox/play/games/okey";
import type { ReactNode } from "react";
import { useCarry, usePlace } from "../../../frame/dragging.tsx";
import { Tile } from "../Tile.tsx";
import type { TableProps } from "../tileGame.ts";
import type { Carried } from "./dragging.tsx";
import spots from "./spots.module.css";

interface PileProps extends TableProps {
  readonly place: TilePlace;
  /** The viewer may take the previous player's discard now. */
  readonly mayTake: boolean;
}

/** One player's discards. The viewer takes from one pile and throws on another. */
export function Pile({ screen, viewModel, place, mayTake }: PileProps): ReactNode {
  const { seat, corner, name, own, pile } = place;
  const { task, snapshot, held, advice } = viewModel;
  const [under, top] = [pile.at(-2), pile.at(-1)];
  const takes = corner === "nearLeft" && mayTake && top !== undefined;
  const throws = corner === "nearRight" && task === "discard";
  const carry = useCarry<Carried>(`pile-${seat}`, takes ? { from: "offer", tile: top } : null);
  const target = usePlace("pile", throws);
  let label =
    top === undefined
      ? t.emptyPile({ own, name })
      : t.pile({ own, name, tile: nameOf(top), count: pile.length });
  if (takes) label = t.takeFromPile({ tile: nameOf(top) });
  if (throws && held !== null) label = t.discardHere();

  function use(): void {
    if (takes) void screen.take();
    else if (throws && held !== null) void screen.discard();
    else screen.open("piles");
  }

  return (
    <button
      type="button"
      data-once
      className={spots.pile}
      style={{ gridArea: corner }}
      aria-label={label}
      data-corner={corner}
      data-spot={`pile-${seat}`}
      data-open={takes || throws || undefined}
      data-place={target["data-place"]}
      data-over={(throws && target["data-over"]) || (takes && advice?.type === "take") || undefined}
      onClick={use}
      {...carry}
    >
      <span className={spots.well} data-count={pile.length > 1 ? pile.length : undefined}>
        {under !== undefined && (
          <span className={spots.under}>
            <Tile tile={under} wild={under === snapshot.view.okey} />
          </span>
        )}
        {top !== undefined && (
          <span data-spot={`top-${seat}`} data-away={carry["data-lifted"]}>
            <Tile tile={top} wild={top === snapshot.view.okey} />
          </span>
        )}
      </span>
      <span
        className={spots.caption}
        data-text={takes ? table.take() : throws ? table.discard() : ""}
      />
    </button>
  );
}
