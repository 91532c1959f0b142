import { join, resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { codeBlocks, PAGES } from "../support/manual.ts";

const { options } = ts.convertCompilerOptionsFromJson(
  {
    target: "es2024",
    module: "nodenext",
    moduleDetection: "force",
    jsx: "react-jsx",
    types: ["node"],
    strict: true,
    noUncheckedIndexedAccess: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    noEmit: true,
  },
  ".",
);

/** Checks each source as a module that sits in this folder, and so imports this app's packages. */
function typeErrors(sources: Record<string, string>): string {
  const files = new Map(
    Object.entries(sources).map(([name, text]) => [join(import.meta.dirname, name), text]),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(resolve(path)) ?? ts.sys.readFile(path);
  host.getCurrentDirectory = () => import.meta.dirname;
  const program = ts.createProgram([...files.keys()], options, host);
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host);
}

test("every example type-checks against the built packages", { timeout: 180_000 }, () => {
  const examples = PAGES.flatMap((page) =>
    ["ts", "tsx"].flatMap((language) =>
      codeBlocks(page, language).map((text, index) => [
        `${page.replace(/[\\/]/g, "_")}.block-${index + 1}.${language}`,
        text,
      ]),
    ),
  );
  expect(examples).not.toEqual([]);
  expect(typeErrors(Object.fromEntries(examples))).toBe("");
});

test("an example sees the packages' real types, and not another example's names", () => {
  const errors = typeErrors({
    "one.ts": 'import { LIMITS } from "@x/webmcp-core"; const depth: string = LIMITS.inputDepth;',
    "two.ts": "depth;",
  });
  expect(errors).toMatch(/one\.ts.*not assignable to type 'string'/);
  expect(errors).toMatch(/two\.ts.*Cannot find name 'depth'/);
});
