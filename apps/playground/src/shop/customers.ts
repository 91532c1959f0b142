import { z } from "zod";
import type { DemoUser } from "../auth/users.ts";
import type { Database } from "../data/database.ts";

export const COUNTRIES = ["France", "Germany", "Netherlands", "Portugal", "Spain"] as const;

const requiredText = z
  .string()
  .trim()
  .min(1, "Fill this in.")
  .max(100, "Use at most 100 characters.");

export const accountSchema = z.object({
  name: requiredText,
  email: requiredText.pipe(z.email("Enter an address such as name@example.com.")),
  street: requiredText,
  city: requiredText,
  postcode: requiredText,
  country: z.enum(COUNTRIES, "Choose a country from the list."),
  newsletter: z.coerce.boolean().default(false),
});

export type Account = z.output<typeof accountSchema>;

export interface Line {
  productId: string;
  quantity: number;
}

export interface Order {
  id: string;
  /** As YYYY-MM-DD. */
  placedOn: string;
  status: "Processing" | "Shipped" | "Delivered";
  lines: Line[];
  shipTo: string;
}

/** Everything that the shop keeps about one user. */
export interface Customer {
  account: Account;
  cart: Line[];
  orders: Order[];
}

export type Customers = ReturnType<typeof createCustomers>;

export function createCustomers(database: Database) {
  const records = database.collection<Customer>("customer");
  return {
    get: (user: DemoUser) => records.get(user.id) ?? newCustomer(user),

    /** Stores what `change` does to the customer, all or nothing, also with other processes about. */
    update(user: DemoUser, change: (customer: Customer) => void): Customer {
      return records.update(user.id, (customer = newCustomer(user)) => {
        change(customer);
        return customer;
      });
    },
  };
}

export function addressOf({ street, postcode, city, country }: Account): string {
  return `${street}, ${postcode} ${city}, ${country}`;
}

export function dateOf(daysAgo = 0): string {
  return new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
}

/** Every demo user starts with an address and a few orders, so that there is something to ask about. */
function newCustomer({ id, name, isAdmin }: DemoUser): Customer {
  const account: Account = {
    name,
    email: `${id}@example.com`,
    street: isAdmin ? "1 Warehouse Road" : "12 Example Street",
    city: "Porto",
    postcode: "4000-001",
    country: "Portugal",
    newsletter: false,
  };
  const order = (
    id: string,
    status: Order["status"],
    daysAgo: number,
    items: Record<string, number>,
  ) => ({
    id,
    status,
    placedOn: dateOf(daysAgo),
    lines: Object.entries(items).map(([productId, quantity]) => ({ productId, quantity })),
    shipTo: addressOf(account),
  });
  const orders = isAdmin
    ? [order("A-1001", "Delivered", 12, { clock: 1 })]
    : [
        order("A-1001", "Shipped", 4, { notebook: 2, mug: 1 }),
        order("A-1002", "Processing", 1, { plant: 1 }),
      ];
  return { account, cart: [], orders };
}
