import { type Approval, isConsequential, type PageTool } from "@x/webmcp-core";
import { doubtKey } from "../thread/ledger.ts";
import type { CallRecord, ThreadHead } from "../thread/thread.ts";
import type { Settings } from "./settings.ts";

export type Verdict = "allow" | "ask" | "deny";

/** What a profile's `approve` sees. For a page tool, all but the input is the page's own word. */
export interface CallToApprove extends CallRecord {
  annotations: NonNullable<PageTool["annotations"]>;
  /** Untrusted text has entered the thread. */
  tainted: boolean;
}

/** Whether a call runs, is refused, or asks the user, and then why. The first rule that fits wins. */
export function decide(
  { record, tool, verdict }: { record: CallRecord; tool: PageTool; verdict?: Verdict },
  thread: Pick<ThreadHead, "doubted" | "tainted" | "writesAllowed">,
  settings: Pick<Settings, "allowConsequentialPageTools" | "allowPageWrites">,
): "allow" | "deny" | Approval["reason"] {
  const isPageTool = record.runsOn === "page";
  if (verdict === "deny") return "deny";
  if (thread.doubted.includes(doubtKey(record))) return "retry";
  if (verdict) return verdict === "allow" ? "allow" : "policy";
  if (isConsequential(tool)) {
    return isPageTool && settings.allowConsequentialPageTools ? "allow" : "consequential";
  }
  if (tool.annotations?.readOnlyHint) return "allow";
  const isUnverified = thread.tainted || (isPageTool && !tool.annotations);
  return isUnverified && !thread.writesAllowed && !settings.allowPageWrites
    ? "unverified"
    : "allow";
}
