import { nameOf } from "@pegbox/core/okey";
import { t as okey } from "@pegbox/messages/okey-web";
import { t } from "@pegbox/messages/okey101-web";
import { playerName } from "@pegbox/play/games/okey";
import type { FeltMeld } from "@pegbox/play/games/okey101/screen";
import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { usePlace } from "../../../frame/dragging.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Tile } from "../../okey/Tile.tsx";
import styles from "./Mat.module.css";
import { Mat } from "./Mat.tsx";
import type { Table101Props } from "./props.ts";
import { MAT, meldPlace, putDown } from "./putDown.ts";

/** The melds in play. The cloth takes a group, and each meld a tile. */
export function Melds({ screen, viewModel }: Table101Props): ReactNode {
  const { melds, snapshot, task, rack, held, chosenSlot } = viewModel;
  const cloth = usePlace(MAT, task === "discard");
  const invites = task === "discard" && held !== null && Boolean(rack?.[held]?.group);
  const { needed } = snapshot.view;
  return (
    <Mat
      melds={melds}
      ownerName={(seat) => playerName(snapshot, seat)}
      drawMeld={(meld) => <Meld screen={screen} viewModel={viewModel} meld={meld} />}
    >
      <button
        type="button"
        data-once
        className={styles.cloth}
        aria-label={t.layHere()}
        disabled={task !== "discard" && task !== "draw"}
        data-open={invites || undefined}
        data-text={melds.length > 0 ? "" : invites ? t.layHere() : t.emptyTable(needed)}
        onClick={() => putDown(screen, chosenSlot, MAT)}
        {...cloth}
      />
    </Mat>
  );
}

function Meld({ screen, viewModel, meld }: Table101Props & { meld: FeltMeld }): ReactNode {
  const { snapshot, task, chosenSlot, held, melds } = viewModel;
  const { index, kind, tiles, faces, drafted, takes, aimed } = meld;
  const button = useRef<HTMLButtonElement>(null);
  const low = usePlace(meldPlace(index, "low"), task === "discard");
  const high = usePlace(meldPlace(index, "high"), task === "discard");
  const isDraft = drafted.includes(true);
  useEffect(() => {
    if (aimed || isDraft) button.current?.scrollIntoView({ block: "nearest" });
  }, [aimed, isDraft]);

  const isWild = (at: number): boolean => tiles[at] === snapshot.view.okey;
  const names = faces.map((face, at) =>
    isWild(at) ? `${okey.theOkey()} ${okey.playsAs({ tile: nameOf(face) })}` : nameOf(face),
  );

  /** An okey goes to the end of a run that was tapped. A key's click is at no place. */
  function use({ currentTarget, clientX, detail }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const end = detail > 0 && clientX < left + width / 2 ? "low" : "high";
    if (task === "discard" || task === "draw") putDown(screen, chosenSlot, meldPlace(index, end));
  }

  return (
    <button
      ref={button}
      type="button"
      data-once
      className={styles.meld}
      tabIndex={takes === null ? -1 : 0}
      aria-label={t.meld({
        does: takes ?? "nothing",
        kind,
        name: playerName(snapshot, meld.owner),
        tiles: names,
        drafted: isDraft,
      })}
      data-passed={(held !== null && takes === null && melds.some((one) => one.takes)) || undefined}
      data-takes={takes ?? undefined}
      data-aimed={aimed ? ((aimed.type === "add" && aimed.end) ?? "") : undefined}
      data-over={(takes !== null && (low["data-over"] || high["data-over"])) || undefined}
      onClick={use}
    >
      {[...tiles.entries()].map(([at, tile]) => (
        // By face, so that only a tile that is new to the meld comes down on it.
        <span
          key={`${tile} ${kind === "pair" ? at : faces[at]}`}
          className={styles.laid}
          data-drafted={drafted[at] || undefined}
        >
          <Tile tile={tile} wild={isWild(at)} standsFor={faces[at] === tile ? null : faces[at]} />
        </span>
      ))}
      {takes !== null && <Icon name="plus" />}
      <span className={styles.end} {...low} />
      <span className={styles.end} {...high} />
    </button>
  );
}
