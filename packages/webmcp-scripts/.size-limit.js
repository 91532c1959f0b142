import { scripts } from "./dist/index.js";

/** The modules that a file imports, at once or later, and those that they import. */
function modulesOf(name, found = new Set()) {
  for (const [, imported] of scripts.files[name].matchAll(/"\.\/([\w-]+\.js)"/g)) {
    if (!found.has(imported)) modulesOf(imported, found.add(imported));
  }
  return [...found];
}

const budget = (name, files, limit) => ({
  name,
  path: files.map((file) => `dist/${file}`),
  limit,
  gzip: true,
});

export default [
  budget(
    "Loaded with the page",
    ["webmcp-polyfill.js", "webmcp.js", "lazy-webmcp-page-tools.js", "webmcp-chat.js"],
    "33 kB",
  ),
  budget("Self-contained page tools", ["webmcp-page-tools.js"], "32 kB"),
  budget("Loaded when the chat opens", modulesOf("webmcp-chat.js"), "63 kB"),
];
