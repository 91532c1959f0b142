import * as fc from "fast-check";
import { expect, test } from "vitest";
import { failure, success } from "../protocol/response.ts";
import { renderText } from "./render-text.ts";
import { terminalSafeJson } from "./terminal-safe.ts";

const pieces = [
  "\u001b[",
  "\u001b]8;;",
  "\u009b",
  "\u0007",
  "\r",
  "\n",
  "\u202e",
  "\b",
  "2J",
  "</untrusted-",
];
const hostile = fc
  .array(fc.oneof(fc.constantFrom(...pieces), fc.string()))
  .map((parts) => parts.join(""));
const UNSAFE = /(?![\n\t])[\p{Cc}\u202e]/u;

test("page text stays inside the boundary, and cannot steer a terminal", () => {
  fc.assert(
    fc.property(hostile, (noise) => {
      const text = `PAGE${noise}PAGE`;
      const webmcp = { status: "ready", toolCount: 1, tools: [{ name: text, description: text }] };
      for (const response of [
        success({ output: text, title: text, url: text, pageMessages: [text], webmcp }),
        failure("webmcp_tool_failed", text, { error: text }),
        failure("webmcp_invalid_input", text, { field: text, inputSchema: { title: text } }),
      ]) {
        const rendered = renderText(response);
        expect(rendered).not.toMatch(UNSAFE);
        expect(rendered).toContain("PAGE");
        expect(rendered.replace(/<untrusted-(\w{32})>.*?<\/untrusted-\1>/gs, "")).not.toContain(
          "PAGE",
        );
      }
    }),
    { seed: 1 },
  );
});

test("JSON output is as safe, and loses nothing", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(terminalSafeJson(text)).not.toMatch(UNSAFE);
      expect(JSON.parse(terminalSafeJson(text))).toBe(text);
    }),
    { seed: 1 },
  );
});
