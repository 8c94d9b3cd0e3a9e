/** The work that a search may still do, in steps of roughly ten nanoseconds. */
export interface Budget {
  left: number;
}
