import { RefusalError, refuse } from "@pegbox/core";
import { m } from "@pegbox/messages/tables-refusals";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Rate } from "../limits.ts";

/** Counts one more for a key, and rejects with a refusal when that is too many. */
export type Throttle = (key: string) => Promise<void>;

type Counted = Parameters<typeof m.tooOften>[0]["what"];

export function createThrottle({ most, seconds }: Rate, what: Counted): Throttle {
  const limiter = new RateLimiterMemory({ points: most, duration: seconds });
  return async (key) => {
    await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const retryAfter = Math.ceil(msBeforeNext / 1000);
      const why = m.tooOften({ what, most, seconds, retryAfter });
      const refusal = { ...refuse("too-many", why).error, retryAfter };
      throw new RefusalError(refusal);
    });
  };
}
