packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install
updateNotifier: false
allowBuilds:
  esbuild: false
skills:
  dirs: []
patchedDependencies:
  "@mcp-b/webmcp-polyfill@5.1.0": patches/@mcp-b__webmcp-polyfill@5.1.0.patch
