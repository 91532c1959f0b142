import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { createPageAgent, detectRuntime, readPageConfig, registerTools } from "./index.ts";
import { installPolyfill } from "./polyfill.ts";
import { useTool, useWebMcp, WebMcpProvider } from "./react.ts";

const tool = { name: "a", description: "A tool.", execute() {} };

function Page() {
  useTool(tool);
  return String(useWebMcp().config);
}

test("without a page, everything does nothing", async () => {
  installPolyfill();
  expect(detectRuntime()).toBe("missing");
  expect(readPageConfig()).toBeUndefined();
  expect(await registerTools([tool])).toEqual([]);
  expect(await createPageAgent().listTools()).toEqual([]);
});

test("the React bindings render on a server", () => {
  const app = (
    <WebMcpProvider>
      <Page />
    </WebMcpProvider>
  );
  expect(renderToString(app)).toBe("undefined");
});
