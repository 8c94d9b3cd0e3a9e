import { plural } from "@pegbox/core";
import { nameOf } from "@pegbox/core/okey";
import { type Place, signed } from "@pegbox/play/okey";
import type { ReactNode } from "react";
import { useCarry, usePlace } from "../../frame/dragging.tsx";
import { keepFocus } from "../../frame/keepFocus.ts";
import { Tile, Tiled } from "../Tile.tsx";
import type { Carried, TableProps } from "./dragging.tsx";
import styles from "./Felt.module.css";

/** The players round the table, their piles at its corners, and what lies in the middle. */
export function Felt({ screen, picture }: TableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus where it is
    <div className={styles.felt} onMouseDown={keepFocus}>
      {picture.places.map((place) => (
        <Player key={place.seat} place={place} />
      ))}
      <div className={styles.middle}>
        <Stock screen={screen} picture={picture} />
        <Indicator screen={screen} picture={picture} />
        <Safe screen={screen} picture={picture} />
      </div>
      {picture.places.map((place) => (
        <Pile key={place.seat} screen={screen} picture={picture} place={place} />
      ))}
    </div>
  );
}

function Player({ place }: { place: Place }): ReactNode {
  const { seat, side, name, bot, score, chips, toMove, dealer, took } = place;
  return (
    <div className={styles.player} data-side={side} style={{ gridArea: side }}>
      {side !== "near" && <span className={styles.rackBack} />}
      <div className={styles.plate} data-spot={`seat-${seat}`} data-to-move={toMove || undefined}>
        <p className={styles.name}>
          <bdi>{name}</bdi>
          <strong>
            {score}
            <span className="visually-hidden"> points</span>
          </strong>
        </p>
        <p className={styles.facts}>
          {[bot, dealer && "dealer", `${signed(chips)} chips`].map(
            (fact) => fact && <span key={fact}>{fact}</span>,
          )}
        </p>
        {took !== null && side !== "near" && (
          <p className={styles.took}>
            <Tiled text={`took ${took}`} />
          </p>
        )}
        <span className={styles.hand} data-spot={`hand-${seat}`}>
          <Tile tile={took} />
        </span>
      </div>
    </div>
  );
}

function Pile({ screen, picture, place }: TableProps & { place: Place }): ReactNode {
  const { seat, corner, name, pile } = place;
  const { task, scene, held, advice } = picture;
  const [under, top] = [pile.at(-2), pile.at(-1)];
  const takes = corner === "nearLeft" && scene.view.mayTake && top !== undefined;
  const throws = corner === "nearRight" && task === "discard";
  const carry = useCarry<Carried>(`pile-${seat}`, takes ? { from: "offer", tile: top } : null);
  const target = usePlace("pile", throws);
  const contents = top === undefined ? "empty" : `${nameOf(top)} on top of ${pile.length}`;
  let label = `${name === "You" ? "Your" : `${name}’s`} pile: ${contents}`;
  if (takes) label = `Take from the pile: ${nameOf(top)}`;
  if (throws && held !== null) label = "Discard here";

  function use(): void {
    if (takes) void screen.take();
    else if (throws && held !== null) void screen.discard();
    else screen.open("piles");
  }

  return (
    <button
      type="button"
      className={styles.pile}
      style={{ gridArea: corner }}
      aria-label={label}
      data-spot={`pile-${seat}`}
      data-open={takes || throws || undefined}
      data-place={target["data-place"]}
      data-over={(throws && target["data-over"]) || (takes && advice?.type === "take") || undefined}
      onClick={use}
      {...carry}
    >
      <span className={styles.well} data-count={pile.length > 1 ? pile.length : undefined}>
        {under !== undefined && (
          <span className={styles.under}>
            <Tile tile={under} wild={under === scene.view.okey} />
          </span>
        )}
        {top !== undefined && (
          <span data-spot={`top-${seat}`} data-away={carry["data-lifted"]}>
            <Tile tile={top} wild={top === scene.view.okey} />
          </span>
        )}
      </span>
      <span className={styles.caption} data-text={takes ? "Take" : throws ? "Discard" : ""} />
    </button>
  );
}

function Stock({ screen, picture }: TableProps): ReactNode {
  const { stock } = picture.scene.view;
  const open = picture.task === "draw";
  const carry = useCarry<Carried>(
    "stock",
    open && stock > 0 ? { from: "stock", tile: null } : null,
  );
  return (
    <button
      type="button"
      className={styles.spot}
      aria-label={`Stock, ${plural(stock, "tile")}`}
      data-open={open || undefined}
      data-over={picture.advice?.type === "draw" || undefined}
      onClick={() => screen.draw()}
      {...carry}
    >
      <span className={styles.well} data-spot="stock">
        {stock > 0 && (
          <span className={styles.stack} data-left={stock}>
            <Tile tile={null} />
          </span>
        )}
      </span>
      <span className={styles.caption} data-text={open ? (stock > 0 ? "Draw" : "Pass") : "Stock"} />
    </button>
  );
}

/** The middle of the table, where the last tile goes. */
function Indicator({ screen, picture }: TableProps): ReactNode {
  const { scene, task, held, winning } = picture;
  const { indicator, okey, mayShow } = scene.view;
  const target = usePlace("middle", task === "discard");
  const hovered = target["data-over"];
  const finishes = task === "discard" && (held !== null || winning !== null);
  const does = finishes ? "Finish here. " : mayShow ? "Show its twin. " : "";
  return (
    <button
      type="button"
      className={styles.pair}
      aria-label={`${does}Indicator ${nameOf(indicator)}, okey ${nameOf(okey)}`}
      {...target}
      aria-disabled={does === ""}
      onClick={() => (finishes ? screen.finish() : mayShow && screen.show())}
    >
      <span
        className={styles.spot}
        data-open={winning !== null || hovered || undefined}
        data-over={hovered}
      >
        <span className={styles.well}>
          <Tile tile={indicator} />
        </span>
        <span
          className={styles.caption}
          data-text={winning !== null || hovered ? "Finish" : "Indicator"}
        />
      </span>
      <span className={styles.spot}>
        <span className={styles.sample}>
          <Tile tile={okey} wild />
        </span>
        <span className={styles.caption} data-text="Okey" />
      </span>
    </button>
  );
}

function Safe({ screen, picture }: TableProps): ReactNode {
  const { safe } = picture.scene.view;
  return (
    <button
      type="button"
      className={styles.spot}
      aria-label={`Safe, ${plural(safe, "chip")}`}
      onClick={() => screen.open("scores")}
    >
      <span className={styles.safe} data-chips={safe} />
      <span className={styles.caption} data-text="Safe" />
    </button>
  );
}
