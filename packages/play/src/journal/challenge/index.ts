export * from "./challenge.ts";
export { type ChallengeLink, challengeUrl, parseChallengeLink } from "./link.ts";
