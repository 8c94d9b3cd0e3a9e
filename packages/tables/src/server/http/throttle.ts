import { RefusalError } from "@pegbox/core";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Rate } from "../limits.ts";

/** Counts one more for a key, and rejects with a refusal when that is too many. */
export type Throttle = (key: string) => Promise<void>;

export function createThrottle({ most, seconds }: Rate, what: string): Throttle {
  const limiter = new RateLimiterMemory({ points: most, duration: seconds });
  return async (key) => {
    await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const retryAfter = Math.ceil(msBeforeNext / 1000);
      const reason = `That is more than ${most} ${what} in ${seconds} seconds. Wait ${retryAfter} seconds.`;
      const refusal = { code: "too-many", reason, retryAfter };
      throw new RefusalError(refusal);
    });
  };
}
