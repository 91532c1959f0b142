import type { CartView } from "../../shop/cart.ts";
import type { Product } from "../../shop/catalog.ts";
import type { OrderView } from "../../shop/orders.ts";

export function byId<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** A copy of a `<template>`, with each `data-text` slot filled as text, never as HTML. */
function render(templateId: string, values: Record<string, unknown>): HTMLElement {
  const { content } = byId<HTMLTemplateElement>(templateId);
  const element = document.importNode(content, true).firstElementChild as HTMLElement;
  for (const slot of element.querySelectorAll<HTMLElement>("[data-text]")) {
    slot.textContent = String(values[slot.dataset.text ?? ""]);
  }
  return element;
}

/** Draws the eye to what an action has just changed. */
export function highlight(element: HTMLElement): void {
  const color = getComputedStyle(element).outlineColor;
  element.animate({ boxShadow: [`0 0 0 3px ${color}`, "0 0 0 3px transparent"] }, 1600);
}

export const shownCart = (): CartView => JSON.parse(byId("cart").dataset.cart ?? "");

export function showCart(cart: CartView): void {
  const { lines, total } = cart;
  byId("cart").dataset.cart = JSON.stringify(cart);
  const rows = lines.map((line) => {
    const row = render("cart-line", line);
    row.dataset.product = line.productId;
    return row;
  });
  byId("cart-lines").replaceChildren(...rows);
  byId("cart-total").textContent = total;
  byId<HTMLButtonElement>("place-order").disabled = lines.length === 0;
}

export function showOrder(order: OrderView): void {
  const card = render("order-card", { ...order, items: order.items.replaceAll(", ", "\n") });
  card.dataset.status = order.status;
  byId("order").replaceChildren(card);
  highlight(byId("order-panel"));
}

export function showProducts(query: string, found: { id: string }[]): void {
  byId<HTMLInputElement>("search").value = query;
  for (const card of byId("products").children) {
    // Dimmed and not removed, so that an agent's search never makes the page jump.
    const matches = !query || found.some(({ id }) => card.id === `product-${id}`);
    card.classList.toggle("unmatched", !matches);
  }
  byId("search-status").textContent = query ? `${found.length} found` : "";
}

export const clearSearch = () => showProducts("", []);

export function showReviews({ name, reviews }: Pick<Product, "name" | "reviews">): void {
  const rows = reviews.map(({ stars, text }) =>
    render("review", { stars: `${stars} out of 5`, text }),
  );
  byId("reviews-product").textContent = name;
  byId("reviews").replaceChildren(...rows);
  byId("reviews-panel").hidden = false;
  highlight(byId("reviews-panel"));
}

export function showTools(tools: WebMCP.Tool[]): void {
  const rows = tools.map(({ name, description }) => {
    const row = render("tool", { name });
    row.title = description;
    return row;
  });
  byId("tools").replaceChildren(...rows);
}

export function showNotice(text: string): void {
  const notice = render("toast", { text });
  notice.addEventListener("animationend", () => notice.remove());
  byId("notices").replaceChildren(notice);
}
