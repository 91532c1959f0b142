import { ToolError } from "@x/webmcp-core";
import { type CartSummary, describeCart } from "./cart.ts";
import { addressOf, type Customer, dateOf, type Order } from "./customers.ts";

const FIRST_NUMBER = 1001;

export type OrderView = ReturnType<typeof describeOrder>;

export function describeOrder({ id, status, placedOn, lines, shipTo }: Order) {
  const { items, total } = describeCart(lines);
  return { id, status, placedOn, items, total, shipTo };
}

/** The newest first. */
export const describeOrders = ({ orders }: Customer) => orders.map(describeOrder).reverse();

/** Takes the id as people type it: `A-1001`, `a1001` or `#1001`. */
export function findOrder({ orders }: Customer, id: string): Order {
  const number = /^#?a?[- ]?(\d+)$/i.exec(id.trim())?.[1];
  const order = orders.find((order) => order.id === `A-${number}`);
  if (order) return order;
  throw new ToolError(`This account has no order "${id}". Its latest is ${orders.at(-1)?.id}.`);
}

const comparable = (text: string) => text.toLowerCase().replaceAll("×", "x").replace(/[\s$]/g, "");

/** The cart can change while an approval waits, so the order says what was agreed to. */
export function placeOrder(customer: Customer, agreed: CartSummary): void {
  const { account, cart, orders } = customer;
  if (cart.length === 0) throw new ToolError("The cart is empty. Add a product first.");
  const { items, total } = describeCart(cart);
  if (
    comparable(agreed.items) !== comparable(items) ||
    comparable(agreed.total) !== comparable(total)
  ) {
    throw new ToolError(
      `Nothing was ordered, because the cart differs: it holds ${items}, for ${total}.`,
    );
  }
  orders.push({
    id: `A-${FIRST_NUMBER + orders.length}`,
    status: "Processing",
    placedOn: dateOf(),
    lines: cart,
    shipTo: addressOf(account),
  });
  customer.cart = [];
}
