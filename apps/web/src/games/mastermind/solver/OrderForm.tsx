import { LIMITS, makeRules, PRESETS, STRATEGIES, type Strategy } from "@pegbox/core/mastermind";
import { EFFORT, longSearchWarning } from "@pegbox/core/mastermind/reach";
import { say } from "@pegbox/messages";
import { t } from "@pegbox/messages/mastermind-web-solver";
import { STRATEGY_NOTES, strategyTitle } from "@pegbox/play/games/mastermind";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Note } from "../../../ui/Card.tsx";
import { Count, Form, Toggle } from "../../../ui/Fields.tsx";
import { RulesFields } from "../RulesFields.tsx";
import styles from "./solver.module.css";
import type { Order } from "./usePlans.ts";

/** Quickest first, since they are computed in this order. */
const OFFERED: readonly Strategy[] = STRATEGIES.toReversed();
const USUAL_EFFORT = 10;

interface OrderFormProps {
  onOrder(order: Order): void;
  /** Given while there is something to stop. */
  readonly onStop: (() => void) | undefined;
}

export function OrderForm({ onOrder, onStop }: OrderFormProps): ReactNode {
  const [rules, setRules] = useState(PRESETS.classic);
  const [strategies, setStrategies] = useState<readonly Strategy[]>([
    "minimax",
    "most-parts",
    "optimal",
  ]);
  const [equilibrium, setEquilibrium] = useState(false);
  const [limit, setLimit] = useState(Number.NaN);
  const maxGuesses = Number.isNaN(limit) ? undefined : limit;
  const [effort, setEffort] = useState(USUAL_EFFORT);
  const searching = strategies.includes("best");
  const warning =
    strategies.includes("optimal") && problem() === null
      ? longSearchWarning(rules, "optimal", { maxGuesses })
      : null;

  function problem(): string | null {
    const checked = makeRules(rules);
    if (!checked.ok) return checked.error.reason;
    if (!makeRules({ turns: maxGuesses }).ok) {
      const { least, most } = LIMITS.turns;
      return t.badLimit({ least, most });
    }
    const { least, most } = EFFORT;
    if (searching && !(effort >= least && effort <= most)) return t.badEffort({ least, most });
    return strategies.length === 0 && !equilibrium ? t.noStrategy() : null;
  }

  return (
    <Form
      problem={problem()}
      onSubmit={() => onOrder({ board: rules, strategies, equilibrium, maxGuesses, effort })}
      buttons={
        <div className={styles.buttons}>
          <Button look="primary" type="submit">
            {t.compute()}
          </Button>
          {onStop !== undefined && <Button onClick={onStop}>{t.stop()}</Button>}
        </div>
      }
    >
      <RulesFields rules={rules} counts={["pegs", "colours"]} onChange={setRules} />
      <fieldset className={styles.strategies}>
        <legend>{t.strategies()}</legend>
        {OFFERED.map((strategy) => (
          <div key={strategy}>
            <Toggle
              label={strategyTitle(strategy)}
              value={strategies.includes(strategy)}
              onChange={(on) =>
                setStrategies(
                  OFFERED.filter((at) => (at === strategy ? on : strategies.includes(at))),
                )
              }
            />
            <Note>{strategy === "best" ? t.bestNote() : STRATEGY_NOTES[strategy]}</Note>
          </div>
        ))}
        <div>
          <Toggle label={t.equilibrium()} value={equilibrium} onChange={setEquilibrium} />
          <Note>{t.equilibriumNote()}</Note>
        </div>
      </fieldset>
      {searching && <Count label={t.effort()} value={effort} {...EFFORT} onChange={setEffort} />}
      <Count
        label={t.limit()}
        placeholder={t.noLimit()}
        value={limit}
        {...LIMITS.turns}
        onChange={setLimit}
      />
      {warning !== null && <Note>{say(warning)}</Note>}
    </Form>
  );
}
