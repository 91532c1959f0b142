import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../peers/package.json" with { type: "json" };

export const PEERS_FOLDER = join(import.meta.dirname, "../../peers");
export const PEER_VERSIONS = manifest.dependencies;

/** No peer reports to its maker or looks for an update. Every process that we start inherits it. */
export const QUIET_PEERS = {
  DO_NOT_TRACK: "1",
  COPILOTKIT_TELEMETRY_DISABLED: "true",
  CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: "1",
  CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1",
};

export function peerPath(path: string): string {
  return join(PEERS_FOLDER, "node_modules", path);
}

function isInstalled([name, version]: [string, string]): boolean {
  const file = peerPath(`${name}/package.json`);
  return existsSync(file) && JSON.parse(readFileSync(file, "utf8")).version === version;
}

export function installPeers(): void {
  if (Object.entries(PEER_VERSIONS).every(isInstalled)) return;
  console.log("Installing the peers, once...");
  // The launcher's npx leaves its own --allow-scripts here, which `npm install` refuses.
  const env = { ...process.env, npm_config_allow_scripts: undefined };
  execSync("npm install --ignore-scripts --no-package-lock --no-audit --no-fund", {
    cwd: PEERS_FOLDER,
    stdio: "inherit",
    env,
  });
}

/** The caller types the little that it uses, so that the source checks without the peers. */
export async function importPeer<Exports>(name: string): Promise<Exports> {
  const { load } = await import(pathToFileURL(join(PEERS_FOLDER, "load.js")).href);
  return load(name);
}
