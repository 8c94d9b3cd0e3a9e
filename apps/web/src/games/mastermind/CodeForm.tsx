import { ok } from "@pegbox/core";
import { colourName, makeRules, PRESETS, palette, parseCode } from "@pegbox/core/mastermind";
import { t } from "@pegbox/messages/mastermind-challenge-form";

import { mastermindCodec } from "@pegbox/play/games/mastermind/history";
import { type ReactNode, useState } from "react";
import type { ChallengeFormProps } from "../../frame/contests.ts";
import { TextLine } from "../../ui/Fields.tsx";
import styles from "./CodeForm.module.css";
import { Peg, Pegs } from "./Peg.tsx";
import { RulesFields } from "./RulesFields.tsx";

/** Room for the longest code, with its colours named in full. */
const LONGEST_CODE = 200;

/** Sets a code for a friend to break. */
export function CodeForm({ LinkForm }: ChallengeFormProps): ReactNode {
  const [contest, setContest] = useState({ rules: PRESETS.original, code: "" });
  const rules = makeRules(contest.rules);
  const code = rules.ok ? parseCode(rules.value, contest.code) : rules;
  // A peg chosen after a whole code begins another.
  const add = (colour: string): void =>
    setContest({ ...contest, code: (code.ok ? "" : contest.code) + colour });

  return (
    <LinkForm
      codec={mastermindCodec}
      choice={contest}
      problem={rules.ok ? null : rules.error.reason}
      make={async () => ok(contest)}
    >
      <RulesFields
        rules={contest.rules}
        counts={["pegs", "colours", "turns"]}
        onChange={(changed) => setContest({ ...contest, rules: changed })}
      />
      <div className={styles.code}>
        <TextLine
          label={t.yourCode()}
          value={contest.code}
          longest={LONGEST_CODE}
          autoComplete="off"
          onChange={(typed) => setContest({ ...contest, code: typed })}
        />
        {code.ok && <Pegs code={code.value} />}
      </div>
      <fieldset className={styles.colours} aria-label={t.colours()}>
        {[...(rules.ok ? palette(rules.value) : "")].map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={colourName(colour)}
            onClick={() => add(colour)}
          >
            <Peg colour={colour} />
          </button>
        ))}
      </fieldset>
    </LinkForm>
  );
}
