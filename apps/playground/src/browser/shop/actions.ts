// What the shop can do. A click and a tool call run the same action, so the page follows both.
import type { CartSummary, CartView } from "../../shop/cart.ts";
import type { Product } from "../../shop/catalog.ts";
import type { OrderView } from "../../shop/orders.ts";
import { api } from "./api.ts";
import {
  byId,
  clearSearch,
  highlight,
  showCart,
  showOrder,
  showProducts,
  showReviews,
} from "./view.ts";

export async function searchProducts(query = "") {
  const products = await api<{ id: string }[]>(
    "GET",
    `/products?${new URLSearchParams({ query })}`,
  );
  showProducts(query, products);
  return products;
}

export async function getOrder(id: string) {
  const order = await api<OrderView>("GET", `/order?${new URLSearchParams({ id })}`);
  showOrder(order);
  return order;
}

export async function readReviews(productId: string) {
  const product = await api<Product>("GET", `/reviews?${new URLSearchParams({ productId })}`);
  clearSearch();
  showReviews(product);
  return { product: product.name, reviews: product.reviews };
}

export async function addToCart(productId: string, quantity?: number) {
  const { added, cart } = await api<{ added: string; cart: CartView }>("POST", "/cart", {
    productId,
    quantity,
  });
  showCart(cart);
  clearSearch();
  highlight(byId("cart"));
  return `Added ${added} to the cart, which now comes to ${cart.total}.`;
}

export async function removeFromCart(productId: string) {
  showCart(await api("DELETE", `/cart/${productId}`));
}

export async function getCart(): Promise<CartSummary> {
  const cart = await api<CartView>("GET", "/cart");
  showCart(cart);
  return { items: cart.items, total: cart.total };
}

export async function placeOrder({ items, total }: CartSummary) {
  const placing = api<{ order: OrderView; cart: CartView }>("POST", "/orders", { items, total });
  // Another tab may have changed the cart, and the user has to see it before trying again.
  placing.catch(getCart).catch(console.error);
  const { order, cart } = await placing;
  showCart(cart);
  showOrder(order);
  return {
    message: `Order ${order.id} is placed.`,
    items: order.items,
    total: order.total,
    shipTo: order.shipTo,
  };
}
