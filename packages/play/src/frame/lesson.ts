/** One section of a game's "How to play". */
export interface Lesson<Example> {
  readonly title: string;
  readonly paragraphs: readonly string[];
  /** Drawn by each app in its own way, after the paragraphs. */
  readonly example?: Example;
}
