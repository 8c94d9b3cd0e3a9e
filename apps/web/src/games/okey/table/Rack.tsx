import { nameOf } from "@pegbox/core/okey";
import { t as table } from "@pegbox/messages/okey-screen";
import { t } from "@pegbox/messages/okey-web";
import { pressKey, type RackTile } from "@pegbox/play/games/okey";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { useCarry, usePlace } from "../../../frame/dragging.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Tile } from "../Tile.tsx";
import type { Carried, TableProps } from "./dragging.tsx";
import styles from "./Rack.module.css";

/** Two tiers of slots. It is one stop for Tab, and the arrows move along it. */
export function Rack({ screen, viewModel }: TableProps): ReactNode {
  const { rack, cursor, snapshot, places } = viewModel;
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
    const taken = !(repeat && key === "Enter") && pressKey(screen, key);
    if (taken || key === "Enter") event.preventDefault();
  }

  if (rack === null) return <Cover screen={screen} viewModel={viewModel} />;
  const columns = rack.length / 2;
  // A replay may show the rack of whoever moves.
  const label = snapshot.here.length > 0 ? t.yourRack() : t.rackOf({ name: places[0]?.name ?? "" });
  return (
    <fieldset ref={frame} className={styles.rack} aria-label={label} onKeyDown={onKeyDown}>
      {[0, columns].map((first) => (
        <div key={first} className={styles.tier}>
          {Array.from({ length: columns }, (_, column) => first + column).map((slot) => (
            <Slot key={slot} screen={screen} viewModel={viewModel} slot={slot} />
          ))}
        </div>
      ))}
    </fieldset>
  );
}

function Slot({ screen, viewModel, slot }: TableProps & { slot: number }): ReactNode {
  const { rack, cursor, held, snapshot } = viewModel;
  const piece = rack?.[slot] ?? null;
  const carry = useCarry<Carried>(`slot-${slot}`, piece && { from: slot, tile: piece.tile });
  const target = usePlace(String(slot));
  const wild = piece?.tile === snapshot.view.okey;
  const group = piece?.group;
  const columns = (rack?.length ?? 0) / 2;
  const contents = piece === null ? t.emptySlot() : describe(piece, wild);
  return (
    <button
      type="button"
      data-once
      className={styles.slot}
      tabIndex={slot === cursor ? 0 : -1}
      aria-label={t.slot({ contents, upper: slot < columns, column: (slot % columns) + 1 })}
      aria-pressed={piece === null ? undefined : slot === held}
      data-spot={`slot-${slot}`}
      data-tile={piece?.tile}
      data-cursor={slot === cursor || undefined}
      data-group={group?.kind}
      data-first={group?.from === slot || undefined}
      data-last={(group && group.from + group.tiles.length === slot + 1) || undefined}
      onClick={() => screen.touch(slot)}
      onFocus={() => screen.pointAt(slot)}
      {...carry}
      {...target}
    >
      {piece !== null && (
        <span
          className={styles.piece}
          data-spot={`tile-${slot}`}
          data-away={carry["data-lifted"] || piece.leaving || undefined}
          data-note={noteOf(piece)}
        >
          <Tile tile={piece.tile} wild={wild} standsFor={piece.standsFor} />
          {piece.misfit && <Icon name="cross" />}
          {piece.advised && !piece.misfit && <Icon name="down" />}
        </span>
      )}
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
): string {
  return [
    nameOf(tile),
    wild && t.theOkey(),
    standsFor && t.playsAs({ tile: nameOf(standsFor) }),
    group && t.inGroup(group),
    drawn && t.drawn(),
    misfit && t.misfit(),
    leaving && t.leaving(),
  ]
    .filter(Boolean)
    .join(", ");
}

/** The back of a rack, which holds nothing that could give its tiles away. */
function Cover({ viewModel }: TableProps): ReactNode {
  const { task, snapshot, places } = viewModel;
  let words = table.racksHidden();
  if (snapshot.viewer === "spectator") words = table.watching();
  if (task === "handover") words = t.rackOf({ name: places[0]?.name ?? "" });
  return (
    <div className={styles.cover}>
      <p>
        {snapshot.viewer !== "spectator" && <Icon name="lock" />}
        {words}
      </p>
    </div>
  );
}
