// What the kernel asks of JavaScript.

/** Throws, which unwinds the search. */
export declare function outOfWork(): void;
export declare function progress(fraction: f64): void;

/** The number of the team's note under a key, which is made if need be. */
export declare function findNote(a: i32, b: i32, c: i32): i32;
export declare function readNote(note: i32, field: i32): i32;
export declare function writeNote(note: i32, field: i32, value: i32): void;
