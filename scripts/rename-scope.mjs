// Moves every package to another npm scope, in manifests, source and docs alike.
import { execFileSync, execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { readManifest, root } from "./workspace.mjs";

const [scope] = readManifest().name.split("/");
const [, name] = /^@?([a-z0-9][a-z0-9._-]*)\/?$/.exec(process.argv[2] ?? "") ?? [];
if (!name) {
  console.error("Give a scope in lower case, as in: npm run rename-scope acme");
  process.exit(1);
}

// The slash is escaped in regular expressions.
const mention = new RegExp(`${scope}(?=\\\\?/)`, "g");
const search = ["grep", "--untracked", "-lzIF", scope];
const paths = execFileSync("git", search, { cwd: root, encoding: "utf8" }).split("\0");
for (const path of paths.filter(Boolean)) {
  const file = new URL(path, root);
  writeFileSync(file, readFileSync(file, "utf8").replace(mention, `@${name}`));
}
// Names sort differently now, in imports and in the lockfile.
execSync("npm run manifest && npm run format", { cwd: root, stdio: "inherit" });
console.log(`Renamed ${scope} to @${name}.`);
