import type { Target } from "../browser/connection.ts";
import type { AddressFilter } from "./allowed-domains.ts";

/** Stops pages and frames from other domains before their request, whatever led to them. */
export async function blockOtherDomains(target: Target, allows: AddressFilter): Promise<void> {
  target.on("Fetch.requestPaused", ({ requestId, request }) => {
    const decided = allows(request.url)
      ? target.send("Fetch.continueRequest", { requestId })
      : target.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
    decided.catch(() => {});
  });
  await target.send("Fetch.enable", { patterns: [{ resourceType: "Document" }] });
}
