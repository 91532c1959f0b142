import { isConsequential } from "@x/webmcp-core";
import type { Restrictions } from "../protocol/request.ts";
import type { TabTool } from "../protocol/response.ts";
import { type AddressFilter, createDomainFilter } from "./allowed-domains.ts";

/** What may be opened, seen and run. */
export interface Policy {
  /** Absent when every domain is allowed. */
  allows?: AddressFilter;
  confirmAll?: boolean;
  disabled?: boolean;
}

/** Restrictions only add up: no command lifts one that the session has. */
export function restrict(policy: Policy, restrictions: Restrictions): Policy {
  const { allowedDomains, confirmAll, disabled } = restrictions;
  const earlier = policy.allows;
  const added = allowedDomains && createDomainFilter(allowedDomains);
  return {
    allows: earlier && added ? (address) => earlier(address) && added(address) : (earlier ?? added),
    confirmAll: policy.confirmAll || confirmAll,
    disabled: policy.disabled || disabled,
  };
}

export function visibleTools({ allows }: Policy, tools: TabTool[]): TabTool[] {
  return allows ? tools.filter((tool) => allows(tool.origin)) : tools;
}

export function mustConfirm(policy: Policy, tool: TabTool): boolean {
  return policy.confirmAll || isConsequential(tool);
}
