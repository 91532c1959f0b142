import { checkStandardSchema, ToolError } from "@x/webmcp-core";
import { Hono } from "hono";
import { z } from "zod";
import type { SignedIn } from "../auth/guards.ts";
import { addToCart, describeCart, removeFromCart } from "./cart.ts";
import { findProduct, searchProducts } from "./catalog.ts";
import type { Customers, Line } from "./customers.ts";
import { describeOrder, describeOrders, findOrder, placeOrder } from "./orders.ts";

const lineSchema = z.object({
  productId: z.string().max(100),
  quantity: z.int().min(1).default(1),
});

/** The shop's own JSON API. Its buttons and its page tools both call it, with the user's session. */
export function createShopApi(customers: Customers) {
  return new Hono<SignedIn>()
    .get("/products", (c) => c.json(searchProducts(c.req.query("query"))))
    .get("/reviews", (c) => {
      const { id, name, reviews } = findProduct(c.req.query("productId") ?? "");
      return c.json({ id, name, reviews });
    })
    .get("/cart", (c) => c.json(describeCart(customers.get(c.var.session.user).cart)))
    .post("/cart", async (c) => {
      // A browser does not check a tool's input against its schema, so the server has to.
      const checked = await checkStandardSchema(lineSchema, await c.req.json().catch(() => null));
      if (checked.invalid) throw new ToolError(checked.invalid.text);
      const { productId, quantity } = checked.value as Line;
      const { id, name } = findProduct(productId);
      const { cart } = customers.update(c.var.session.user, (customer) =>
        addToCart(customer, { productId: id, quantity }),
      );
      return c.json({ added: `${quantity} × ${name}`, cart: describeCart(cart) });
    })
    .delete("/cart/:productId", (c) => {
      const { cart } = customers.update(c.var.session.user, (customer) =>
        removeFromCart(customer, c.req.param("productId")),
      );
      return c.json(describeCart(cart));
    })
    .get("/order", (c) => {
      const order = findOrder(customers.get(c.var.session.user), c.req.query("id") ?? "");
      return c.json(describeOrder(order));
    })
    .post("/orders", (c) => {
      const customer = customers.update(c.var.session.user, placeOrder);
      return c.json({ order: describeOrders(customer)[0], cart: describeCart(customer.cart) }, 201);
    });
}
