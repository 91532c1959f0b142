import { checkStandardSchema, ToolError } from "@x/webmcp-core";
import { type Context, Hono } from "hono";
import { z } from "zod";
import type { SignedIn } from "../auth/guards.ts";
import { addToCart, describeCart, removeFromCart } from "./cart.ts";
import { findProduct, searchProducts } from "./catalog.ts";
import type { Customers } from "./customers.ts";
import { describeOrder, describeOrders, findOrder, placeOrder } from "./orders.ts";

const lineSchema = z.object({
  productId: z.string().max(100),
  quantity: z.int().min(1).default(1),
});

const orderSchema = z.object({ items: z.string(), total: z.string() });

/** A browser does not check a tool's input against its schema, so the server has to. */
async function readBody<Body>(c: Context, schema: z.ZodType<Body>): Promise<Body> {
  const checked = await checkStandardSchema(schema, await c.req.json().catch(() => null));
  if (checked.invalid) throw new ToolError(checked.invalid.text);
  return checked.value as Body;
}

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
      const { productId, quantity } = await readBody(c, lineSchema);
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
    .post("/orders", async (c) => {
      const agreed = await readBody(c, orderSchema);
      const customer = customers.update(c.var.session.user, (buyer) => placeOrder(buyer, agreed));
      return c.json({ order: describeOrders(customer)[0], cart: describeCart(customer.cart) }, 201);
    });
}
