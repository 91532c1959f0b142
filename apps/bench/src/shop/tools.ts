import type { PageTool } from "@x/webmcp-core";
import { z } from "zod";
import { times, words } from "./prose.ts";

export const orderSchema = z.object({
  id: z.string().min(1),
  lines: z.array(z.object({ sku: z.string(), quantity: z.int().min(1) })),
});

export type Order = z.infer<typeof orderSchema>;

export function order(lines: number): Order {
  return { id: "A-1001", lines: times(lines, (line) => ({ sku: `SKU-${line}`, quantity: 2 })) };
}

/** What every server's tool does. */
export function countItems({ id, lines }: Order): string {
  return `${id} has ${lines.reduce((sum, line) => sum + line.quantity, 0)} items`;
}

/** Read-only tools, `lookup_0` and on, with a description and a schema of a usual size. */
export function pageTools(count: number): PageTool[] {
  return times(count, (index) => ({
    name: `lookup_${index}`,
    description: `Looks up ${words(16, index)}.`,
    inputSchema: {
      type: "object",
      properties: {
        id: { type: "string", description: words(6, index) },
        limit: { type: "integer", minimum: 1, maximum: 100 },
        status: { type: "string", enum: ["open", "shipped", "returned"] },
      },
      required: ["id"],
    },
    annotations: { readOnlyHint: true },
  }));
}
