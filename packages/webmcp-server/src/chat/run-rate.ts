import { additionsIn, type JsonObject } from "@x/webmcp-core";
import { Refused } from "../http/reply.ts";

const MINUTE_MS = 60_000;
// A user at the limit is the one who most needs Stop to work.
const EXTRA_STOPS = 300;

/** Gives a function that counts a user's run, or refuses it when this minute's are used up. */
export function createRunRate(runsPerMinute: number): (userId: string, frame: JsonObject) => void {
  // One window for everyone, so that forgetting idle users needs no timer.
  const counts = new Map<string, number>();
  let windowEnd = 0;

  return (userId, frame) => {
    const now = Date.now();
    if (now >= windowEnd) {
      counts.clear();
      windowEnd = now + MINUTE_MS;
    }
    const count = counts.get(userId) ?? 0;
    const isStop = additionsIn(frame.forwardedProps).stop === true;
    if (count >= runsPerMinute + (isStop ? EXTRA_STOPS : 0)) {
      const seconds = String(Math.ceil((windowEnd - now) / 1000));
      const message = `Too many chat requests. Try again in ${seconds} s.`;
      throw new Refused("rate_limited", message, { "retry-after": seconds });
    }
    counts.set(userId, count + 1);
  };
}
