// What the kernel asks of JavaScript.

/** Throws, which unwinds the search. */
export declare function outOfWork(): void;
export declare function progress(fraction: f64): void;

/** One of the two fields of the team's note under a key, or 0 if there is none. Neither is negative. */
export declare function readNote(a: i32, b: i32, c: i32, field: i32): i32;
export declare function writeNote(a: i32, b: i32, c: i32, first: i32, second: i32): void;
