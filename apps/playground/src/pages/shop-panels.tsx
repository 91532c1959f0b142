// The shop's script fills these panels from their templates.
import type { CartView } from "../shop/cart.ts";

export function CartPanel({ cart }: { cart: CartView }) {
  return (
    <section id="cart" class="panel" aria-labelledby="cart-title" data-cart={JSON.stringify(cart)}>
      <h2 id="cart-title">Your cart</h2>
      <ul id="cart-lines" class="lines" />
      <p class="hint when-empty">Nothing here yet.</p>
      <p class="total">
        Total <strong id="cart-total">{cart.total}</strong>
      </p>
      <button id="place-order" type="button" class="primary" data-action="order" disabled>
        Place order
      </button>
      <template id="cart-line">
        <li>
          <span>
            <span data-text="quantity" /> × <span data-text="name" />
          </span>
          <span data-text="price" />
          <button type="button" class="quiet remove" data-action="remove">
            <span class="unseen">
              Remove <span data-text="name" />
            </span>
          </button>
        </li>
      </template>
    </section>
  );
}

export function OrderPanel() {
  return (
    <section id="order-panel" class="panel" aria-labelledby="order-title">
      <h2 id="order-title">Track an order</h2>
      <form class="row">
        <input id="order-id" aria-label="Order number" placeholder="Order number" required />
        <button type="submit">Track</button>
      </form>
      <div id="order" aria-live="polite" />
      <template id="order-card">
        <div class="order">
          <p class="total">
            <strong data-text="id" /> <span class="status" data-text="status" />
          </p>
          <p data-text="items" />
          <p class="hint">
            <span data-text="total" />, placed on <span data-text="placedOn" />
          </p>
        </div>
      </template>
    </section>
  );
}

export function ReviewsPanel() {
  return (
    <section id="reviews-panel" class="panel" aria-labelledby="reviews-title" hidden>
      <h2 id="reviews-title">
        Reviews: <span id="reviews-product" />
      </h2>
      <ul id="reviews" class="reviews" />
      <template id="review">
        <li>
          <strong class="rating" data-text="stars" />
          <p data-text="text" />
        </li>
      </template>
    </section>
  );
}
