packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install
updateNotifier: false
allowBuilds:
  esbuild: false
skills:
  dirs: []
