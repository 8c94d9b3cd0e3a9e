import { type Colour, colourName, type Feedback, palette } from "@pegbox/core/mastermind";
import { t as words } from "@pegbox/messages/mastermind-screen";
import { t } from "@pegbox/messages/mastermind-web";
import type { Action } from "@pegbox/play";
import { pressKey } from "@pegbox/play/games/mastermind";
import type { ReactNode } from "react";
import { useCarry } from "../../../frame/dragging.tsx";
import { ActionButton, Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { KeyPeg, Peg } from "../Peg.tsx";
import type { Carried } from "./dragging.tsx";
import type { BoardProps } from "./props.ts";
import styles from "./Tray.module.css";

const NO_KEY_PEGS: Feedback = { black: 0, white: 0 };

/** The near end of the board: pegs to take, and the button that submits. */
export function Tray({ submit, ...props }: BoardProps & { submit: Action | undefined }): ReactNode {
  const { screen, viewModel } = props;
  const { answering, drafting, marking, resigning, snapshot, task } = viewModel;
  const editing = drafting !== null && !marking && !resigning && !viewModel.confirming;
  const sending = snapshot.sending && viewModel.round.phase !== "over";
  return (
    <fieldset className={styles.tray} disabled={sending}>
      {answering === null ? (
        <fieldset
          className={styles.well}
          aria-label={t.colours()}
          disabled={resigning || (drafting === null && task !== "guess")}
        >
          {[...palette(snapshot.view.rules)].map((colour) => (
            <Supply key={colour} colour={colour} {...props} />
          ))}
        </fieldset>
      ) : (
        <div className={styles.well}>
          <Counter kind="black" feedback={answering.feedback} {...props} />
          <Counter kind="white" feedback={answering.feedback} {...props} />
        </div>
      )}
      <div className={styles.buttons}>
        {editing && (
          <Button
            look="wood"
            repeats
            aria-label={t.takePegOut()}
            onClick={() => pressKey(screen, "Backspace")}
          >
            <Icon name="erase" />
          </Button>
        )}
        {editing && task === "guess" && (
          <Button look="wood" onClick={() => screen.hold()}>
            <Icon name="lock" />
            {t.hold()}
          </Button>
        )}
        {editing && (
          <Button look="wood" aria-keyshortcuts="f" onClick={screen.fill}>
            {words.fill()}
          </Button>
        )}
        {answering !== null && !viewModel.confirming && (
          <Button look="wood" onClick={() => screen.setKeyPegs(NO_KEY_PEGS)}>
            {t.noPegs()}
          </Button>
        )}
        {sending && <Button look="brass">{t.sending()}</Button>}
        {submit !== undefined && <ActionButton look="brass" action={submit} />}
      </div>
    </fieldset>
  );
}

function Supply({ colour, screen, viewModel }: BoardProps & { colour: Colour }): ReactNode {
  const mark = viewModel.marks[colour];
  const carriable =
    viewModel.drafting !== null && !viewModel.marking && !viewModel.snapshot.sending;
  const carry = useCarry<Carried>(`supply-${colour}`, carriable ? { colour } : null);
  return (
    <button
      type="button"
      className={styles.supply}
      data-mark={mark}
      aria-label={
        mark === undefined
          ? colourName(colour)
          : t.markedColour({ colour: colourName(colour), mark })
      }
      onClick={() => screen.choose(colour)}
      {...carry}
    >
      <Peg colour={colour} />
      {mark !== undefined && (
        <span className={styles.mark}>
          <Icon name={mark === "sure" ? "tick" : "cross"} />
        </span>
      )}
    </button>
  );
}

function Counter(
  props: BoardProps & { kind: keyof Feedback; feedback: Feedback | undefined },
): ReactNode {
  const { kind, feedback = NO_KEY_PEGS, screen } = props;
  const step = (by: number): void =>
    screen.setKeyPegs({ ...feedback, [kind]: feedback[kind] + by });
  return (
    <div className={styles.counter}>
      <Button look="wood" repeats aria-label={t.onePegFewer({ kind })} onClick={() => step(-1)}>
        <Icon name="minus" />
      </Button>
      <output aria-label={t.keyPegCount({ kind })}>
        <KeyPeg kind={kind} />
        {props.feedback?.[kind] ?? "?"}
      </output>
      <Button look="wood" repeats aria-label={t.onePegMore({ kind })} onClick={() => step(1)}>
        <Icon name="plus" />
      </Button>
    </div>
  );
}
