import { readFileSync } from "node:fs";

/** One of this folder's entries, which the build bundles into classic scripts. */
export function readPageScript(name: "bridge" | "doctor-probe" | "dashboard"): string {
  return readFileSync(new URL(`./page/${name}.js`, import.meta.url), "utf8");
}
