import { nameOf } from "@pegbox/core/okey";
import { t } from "@pegbox/messages/okey-web";
import {
  columnsOf,
  type RackControls,
  type RackTile,
  type RackView,
} from "@pegbox/play/games/okey";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { useCarry, usePlace } from "../../../frame/dragging.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Tile } from "../Tile.tsx";
import type { Carried } from "./dragging.tsx";
import styles from "./Rack.module.css";

/** What a game adds to a tile on the rack. */
export interface Marks {
  /** The same, for screen readers. */
  readonly words: readonly string[];
  readonly onTile: ReactNode;
  readonly onLedge: ReactNode;
}

interface RackProps {
  readonly view: RackView;
  readonly controls: RackControls;
  readonly label: string;
  /** Says whether the game took the key. */
  readonly onKey?: ((key: string) => boolean) | undefined;
  marksAt?(slot: number): Marks | undefined;
}

/** Tiers of slots. It is one stop for Tab, and the arrows move along it. */
export function Rack({ view, controls, label, onKey, marksAt }: RackProps): ReactNode {
  const { rack, cursor, typed } = view;
  const frame = useRef<HTMLFieldSetElement>(null);

  // The focus follows the cursor, so that a screen reader names each slot.
  useEffect(() => {
    const focus = (): void =>
      frame.current?.querySelector<HTMLElement>(`[data-spot="slot-${cursor}"]`)?.focus();
    const enter = ({ key, target }: globalThis.KeyboardEvent): void => {
      if (key.startsWith("Arrow") && target === document.body) focus();
    };
    if (frame.current?.contains(document.activeElement)) focus();
    window.addEventListener("keyup", enter);
    return () => window.removeEventListener("keyup", enter);
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    // Space is left to click the slot, which is what a screen reader does too.
    if (key === " " || ctrlKey || metaKey || altKey) return;
    const taken = !(repeat && key === "Enter") && onKey?.(key);
    if (taken || key === "Enter") event.preventDefault();
  }

  const columns = columnsOf(rack);
  return (
    <fieldset
      ref={frame}
      className={styles.rack}
      aria-label={label}
      data-typed={typed || undefined}
      onKeyDown={onKeyDown}
    >
      {[...rack.keys()]
        .filter((slot) => slot % columns === 0)
        .map((first) => (
          <div key={first} className={styles.tier}>
            {Array.from({ length: columns }, (_, column) => first + column).map((slot) => (
              <Slot
                key={slot}
                view={view}
                controls={controls}
                slot={slot}
                marks={marksAt?.(slot)}
              />
            ))}
          </div>
        ))}
    </fieldset>
  );
}

interface SlotProps extends Pick<RackProps, "view" | "controls"> {
  readonly slot: number;
  readonly marks: Marks | undefined;
}

function Slot({ view, controls, slot, marks }: SlotProps): ReactNode {
  const { rack, cursor, held, okey } = view;
  const piece = rack[slot] ?? null;
  const carry = useCarry<Carried>(`slot-${slot}`, piece && { from: slot, tile: piece.tile });
  const target = usePlace(String(slot));
  const wild = piece?.tile === okey;
  const group = piece?.group;
  const columns = columnsOf(rack);
  const row = slot < columns ? "upper" : slot + columns < rack.length ? "middle" : "lower";
  const contents = piece === null ? t.emptySlot() : describe(piece, wild, marks);
  const lifted = carry["data-lifted"];
  // So that the table shows where the tile in the hand can go.
  useEffect(() => {
    if (lifted) controls.pointAt(slot);
  }, [lifted, controls, slot]);
  return (
    <button
      type="button"
      data-once
      className={styles.slot}
      tabIndex={slot === cursor ? 0 : -1}
      aria-label={t.slot({ contents, row, column: (slot % columns) + 1 })}
      aria-pressed={piece === null ? undefined : slot === held}
      data-spot={`slot-${slot}`}
      data-tile={piece?.tile}
      data-cursor={slot === cursor || undefined}
      data-group={group?.kind}
      data-first={group?.from === slot || undefined}
      data-last={(group && group.from + group.tiles.length === slot + 1) || undefined}
      onClick={() => controls.touch(slot)}
      onFocus={() => controls.pointAt(slot)}
      {...carry}
      {...target}
    >
      {piece !== null && (
        <span
          className={styles.piece}
          data-spot={`tile-${slot}`}
          data-away={lifted || piece.leaving || undefined}
          data-note={noteOf(piece)}
        >
          <Tile tile={piece.tile} wild={wild} standsFor={piece.standsFor} />
          {piece.misfit && <Icon name="cross" />}
          {piece.advised && !piece.misfit && <Icon name="down" />}
          {marks?.onTile}
        </span>
      )}
      {marks?.onLedge}
    </button>
  );
}

function noteOf({ misfit, advised, drawn }: RackTile): string | undefined {
  if (misfit) return "misfit";
  return advised ? "advised" : drawn ? "drawn" : undefined;
}

function describe(
  { tile, standsFor, group, drawn, misfit, leaving }: RackTile,
  wild: boolean,
  marks: Marks | undefined,
): string {
  return [
    nameOf(tile),
    wild && t.theOkey(),
    standsFor && t.playsAs({ tile: nameOf(standsFor) }),
    group && t.inGroup(group),
    ...(marks?.words ?? []),
    drawn && t.drawn(),
    misfit && t.misfit(),
    leaving && t.leaving(),
  ]
    .filter(Boolean)
    .join(", ");
}
