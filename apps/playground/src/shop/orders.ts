import { ToolError } from "@x/webmcp-core";
import { describeCart } from "./cart.ts";
import { addressOf, type Customer, dateOf, type Order } from "./customers.ts";

const FIRST_NUMBER = 1001;

export type OrderView = ReturnType<typeof describeOrder>;

export function describeOrder({ id, status, placedOn, lines, shipTo }: Order) {
  const { items, total } = describeCart(lines);
  const names = items.map(({ name, quantity }) => `${quantity} × ${name}`);
  return { id, status, placedOn, items: names.join(", "), total, shipTo };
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

export function placeOrder(customer: Customer): void {
  const { account, cart, orders } = customer;
  if (cart.length === 0) throw new ToolError("The cart is empty. Add a product first.");
  orders.push({
    id: `A-${FIRST_NUMBER + orders.length}`,
    status: "Processing",
    placedOn: dateOf(),
    lines: cart,
    shipTo: addressOf(account),
  });
  customer.cart = [];
}
