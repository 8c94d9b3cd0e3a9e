import { Children, type ReactNode } from "react";

/** No text can hold it, so it marks where a part goes. */
const MARK = "\0";

interface SentenceProps<Name extends string> {
  words(params: Record<NoInfer<Name>, string>): string;
  readonly parts: Readonly<Record<Name, ReactNode>>;
}

/** A message with elements, such as links, for its parameters. */
export function Sentence<Name extends string>({ words, parts }: SentenceProps<Name>): ReactNode {
  const marks = Object.fromEntries(Object.keys(parts).map((name) => [name, MARK + name + MARK]));
  const pieces = words(marks as Record<Name, string>).split(MARK);
  return Children.toArray(pieces.map((piece, at) => (at % 2 ? parts[piece as Name] : piece)));
}
