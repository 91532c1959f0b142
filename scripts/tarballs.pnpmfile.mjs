// With a version range, npm asks the registry for a package even while it installs its tarball.
// Nobody here owns the scope, so these tarballs point at the ones beside them.
import { readPackages } from "./workspace.mjs";

export const hooks = {
  beforePacking(packed) {
    for (const { name, version } of readPackages().map(({ manifest }) => manifest)) {
      if (!packed.dependencies?.[name]) continue;
      packed.dependencies[name] = `file:${name.slice(1).replace("/", "-")}-${version}.tgz`;
    }
    return packed;
  },
};
