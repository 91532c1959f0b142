// Builds the umbrella when npm installs this repository from git.
import { execSync } from "node:child_process";

// pnpm runs this script too, after each install in the workspace, the build's own included.
// biome-ignore lint/suspicious/noUndeclaredEnvVars: this is no turbo task.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  execSync("node scripts/pnpm.mjs run umbrella", { stdio: "inherit" });
}
