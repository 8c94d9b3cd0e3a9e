/** All that local play needs, as paths on the site. */
export interface Build {
  readonly version: string;
  /** The same paths in every version. */
  readonly pages: readonly string[];
  /** Named after their contents, so that versions never clash. */
  readonly files: readonly string[];
}
