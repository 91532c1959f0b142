import type { TabTool, ToolSummary } from "../protocol/response.ts";
import { cutToBytes } from "./cut-to-bytes.ts";

const DESCRIPTION_BYTES = 160;

export function summarize({ name, description, frameId, origin }: TabTool): ToolSummary {
  const start = cutToBytes(description, DESCRIPTION_BYTES);
  return { name, description: start === description ? start : `${start}…`, frameId, origin };
}
