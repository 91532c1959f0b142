import { isJsonObject } from "@x/webmcp-core";
import type { Target } from "../browser/connection.ts";
import { watchWorlds } from "../browser/worlds.ts";
import { LEGACY_FLAG, PROBE_BINDING, type ProbeReport } from "../page/probe-contract.ts";
import { readPageScript } from "../page/read-page-script.ts";

export type FrameReport = ProbeReport & { frameId: string };

/** Runs the probe first in each of a target's documents, and passes on what it reports. */
export function installProbe(
  target: Target,
  { offerLegacy }: { offerLegacy?: boolean },
  take: (report: FrameReport) => void,
) {
  watchWorlds(target).onBinding(PROBE_BINDING, (frameId, payload) => {
    const report = readReport(payload);
    if (report) take({ ...report, frameId });
  });
  const flag = offerLegacy ? `window.${LEGACY_FLAG} = true;` : "";
  const source = flag + readPageScript("doctor-probe");
  return Promise.all([
    target.send("Runtime.addBinding", { name: PROBE_BINDING }),
    target.send("Page.addScriptToEvaluateOnNewDocument", { source }),
  ]);
}

function readReport(payload: string): ProbeReport | undefined {
  try {
    const report: unknown = JSON.parse(payload);
    if (!isJsonObject(report)) return undefined;
    const { kind, name, reason, api, tools } = report;
    if (kind === "rejected") return { kind, name: String(name), reason: String(reason) };
    return Array.isArray(tools)
      ? { kind: "legacy", api: String(api), tools: tools.map(String) }
      : undefined;
  } catch {
    return undefined;
  }
}
