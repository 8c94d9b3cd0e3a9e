import { language } from "@pegbox/messages";
import { t } from "@pegbox/messages/terminal-usage";

/** Commander offers its own sentences for rewording only as text. */
const SENTENCES: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  [
    /option '(.*?)' argument '(.*)' is invalid\./s,
    (option, value) => t.badOption({ option, value }),
  ],
  [
    /command-argument value '(.*)' is invalid for argument '(.*?)'\./s,
    (value, name) => t.badArgument({ value, name }),
  ],
  [/missing required argument '(.*)'/, (name) => t.noArgument({ name })],
  [/option '(.*)' argument missing/, (option) => t.noValue({ option })],
  [/required option '(.*)' not specified/, (option) => t.noOption({ option })],
  [
    /option '(.*)' cannot be used with option '(.*)'/,
    (option, other) => t.conflict({ option, other }),
  ],
  [/unknown option '(.*)'/, (option) => t.unknownOption({ option })],
  [/unknown command '(.*)'/, (name) => t.unknownCommand({ name })],
  [
    /too many arguments.* Expected (\d+) .* got (\d+)\./,
    (expected, given) => t.tooMany({ expected, given }),
  ],
  [/\(Did you mean (?:one of )?(.*)\?\)/, (names) => t.suggestion({ names })],
  [/\[options\]/, () => t.options()],
  [/\[command\]/, () => t.command()],
];

/** An error or a usage line of Commander's, in the language shown. */
export function reword(text: string): string {
  if (language() === "en") return text;
  return SENTENCES.reduce(
    (said, [pattern, words]) => said.replace(pattern, (_, ...parts: string[]) => words(...parts)),
    text,
  );
}
