export const PROBE_BINDING = "__webmcpProbe";
/** Set before the probe runs, to offer the page the API of earlier drafts. */
export const LEGACY_FLAG = "__webmcpOfferLegacy";

export type ProbeReport =
  | { kind: "rejected"; name: string; reason: string }
  /** `tools` are the names that the call tried to register. */
  | { kind: "legacy"; api: string; tools: string[] };
