// Turbo restores a cached build over whatever is in dist/, so the chunks of another build would
// stay there and be shipped. Whatever ships the packages therefore starts from empty folders.
import { rmSync } from "node:fs";
import { readPackages, root } from "./workspace.mjs";

for (const { folder } of readPackages()) {
  rmSync(new URL(`packages/${folder}/dist`, root), { recursive: true, force: true });
}
