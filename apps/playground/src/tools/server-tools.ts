import { defineTool } from "@x/webmcp-server";
import { z } from "zod";
import type { DemoUser } from "../auth/users.ts";
import { describeCart } from "../shop/cart.ts";
import { searchProducts } from "../shop/catalog.ts";
import { addressOf, type Customers } from "../shop/customers.ts";
import { describeOrders } from "../shop/orders.ts";
import { calculate, MAX_EXPRESSION_CHARS } from "./calculate.ts";

const annotations = { readOnlyHint: true };

/** Tools that need no user and change nothing, so `/mcp` can offer them to anyone. */
export const PUBLIC_TOOLS = [
  defineTool({
    name: "calculator",
    title: "Calculator",
    description: "Calculates an arithmetic expression with + - * / % ^ and brackets.",
    inputSchema: z.object({
      expression: z.string().max(MAX_EXPRESSION_CHARS).describe("For example (2 + 3) * 4"),
    }),
    annotations,
    execute: ({ expression }) => `${expression.trim()} = ${calculate(expression)}`,
  }),
  defineTool({
    name: "catalog.list",
    title: "List the catalog",
    description: "Lists the whole catalog: every product on sale, with its price.",
    inputSchema: z.object({}),
    annotations,
    execute: () => searchProducts(),
  }),
];

/** Tools that answer for whoever is signed in. The user comes from the session, never from input. */
export function createUserTools(customers: Customers) {
  return [
    defineTool({
      name: "account.get",
      title: "Read my account",
      description: "Gets the signed-in user's name, email, delivery address and cart.",
      inputSchema: z.object({}),
      annotations,
      execute(_input, { user }: { user: DemoUser }) {
        const { account, cart } = customers.get(user);
        const { name, email } = account;
        return { name, email, address: addressOf(account), cart: describeCart(cart).lines };
      },
    }),
    defineTool({
      name: "orders.list",
      title: "List my orders",
      description: "Lists the signed-in user's orders, the latest first.",
      inputSchema: z.object({}),
      annotations,
      execute: (_input, { user }: { user: DemoUser }) =>
        describeOrders(customers.get(user)).map(({ id, status, total }) => ({ id, status, total })),
    }),
  ];
}
