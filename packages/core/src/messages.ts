/**
 * Puts into words the messages that refusals and hints carry, those of `@pegbox/ai` included.
 * @module
 */
export * from "@pegbox/messages";
