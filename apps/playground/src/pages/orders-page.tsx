import type { OrderView } from "../shop/orders.ts";
import { Prompts } from "./chat.tsx";
import { Intro, Page, type PageContext } from "./layout.tsx";

const COLUMNS = ["Order", "Placed on", "Items", "Delivery address", "Status", "Total"];

export function OrdersPage({ context, orders }: { context: PageContext; orders: OrderView[] }) {
  return (
    <Page context={context} title="Orders">
      <Intro title="Your orders">
        <p>This page has no tools of its own. The page tools read it, as they would any other.</p>
        <Prompts prompts={["Read the page content", "Find the text “Shipped”"]} />
      </Intro>
      <div class="panel flush">
        <table class="orders">
          <caption class="unseen">Orders, the latest first</caption>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th scope="col">{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {orders.map(({ id, placedOn, items, shipTo, status, total }) => (
              <tr data-status={status}>
                <th scope="row">{id}</th>
                <td>{placedOn}</td>
                <td>{items}</td>
                <td>{shipTo}</td>
                <td>
                  <span class="status">{status}</span>
                </td>
                <td>{total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Page>
  );
}
