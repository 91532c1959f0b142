import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { codeBlocks } from "../support/manual.ts";
import { serve } from "../support/serve.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const nginx = ["nginx", "/usr/sbin/nginx"].find((path) => spawnSync(path, ["-v"]).status === 0);

/** For `describe.skipIf`. Never true in CI, where a missing nginx is a failure. */
export const skipNginx = !nginx && !process.env.CI;
if (skipNginx) console.warn("Skipping the proxy tests: install nginx.");

/** The `location` block that the manual tells readers to copy. */
export function documentedLocation(appOrigin: string): string {
  const [location] = codeBlocks("docs/integration.md", "nginx");
  return location.replace("http://127.0.0.1:3000", appOrigin);
}

/** Runs nginx, ending TLS with a certificate of its own, until the test is over. */
export async function startNginx(location: string): Promise<string> {
  const cwd = temporaryFolder();
  const certify = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=localhost";
  execFileSync("openssl", certify.split(" "), { cwd, stdio: "ignore" });
  // nginx cannot listen on port 0, so it gets one that was free a moment ago.
  const placeholder = await serve(() => {});
  const port = Number(new URL(placeholder.origin).port);
  placeholder.close();

  const tempPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(cwd, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {}
    http {
      access_log off; log_not_found off;
      ${tempPaths.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert; ssl_certificate_key key;
        ${location}
      }
    }`,
  );
  const child = spawn(nginx, ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  await vi.waitFor(async () => {
    const probe = connect(port, "127.0.0.1");
    await once(probe, "connect");
    probe.destroy();
  }, 30_000);
  return `https://127.0.0.1:${port}`;
}
