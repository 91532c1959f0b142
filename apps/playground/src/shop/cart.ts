import { ToolError } from "@x/webmcp-core";
import { findProduct, formatPrice } from "./catalog.ts";
import type { Customer, Line } from "./customers.ts";

const MAX_QUANTITY = 99;

export type CartView = ReturnType<typeof describeCart>;

/** What the user agrees to buy. */
export type CartSummary = Pick<CartView, "items" | "total">;

export function describeCart(lines: Line[]) {
  const priced = lines.map(({ productId, quantity }) => {
    const { name, cents } = findProduct(productId);
    return { productId, name, quantity, cents: cents * quantity };
  });
  return {
    lines: priced.map(({ cents, ...line }) => ({ ...line, price: formatPrice(cents) })),
    items: priced.map(({ name, quantity }) => `${quantity} × ${name}`).join(", ") || "nothing",
    total: formatPrice(priced.reduce((sum, { cents }) => sum + cents, 0)),
  };
}

export function addToCart({ cart }: Customer, { productId, quantity }: Line): void {
  const line = cart.find((line) => line.productId === productId);
  if ((line?.quantity ?? 0) + quantity > MAX_QUANTITY) {
    throw new ToolError(
      `The cart holds at most ${MAX_QUANTITY} of one product. Nothing was added.`,
    );
  }
  if (line) line.quantity += quantity;
  else cart.push({ productId, quantity });
}

export function removeFromCart(customer: Customer, productId: string): void {
  customer.cart = customer.cart.filter((line) => line.productId !== productId);
}
