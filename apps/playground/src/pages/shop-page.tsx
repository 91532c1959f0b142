import type { CartView } from "../shop/cart.ts";
import { formatPrice, PRODUCTS, type Product } from "../shop/catalog.ts";
import { Prompts, SHOP_PROMPTS } from "./chat.tsx";
import { Intro, Page, type PageContext } from "./layout.tsx";
import { CartPanel, OrderPanel, ReviewsPanel } from "./shop-panels.tsx";
import { type Partner, UnderTheHood } from "./under-the-hood.tsx";

export function ShopPage(props: { context: PageContext; cart: CartView; partner: Partner }) {
  return (
    <Page context={props.context} title="Shop" script="shop">
      <Intro title="Good things for your desk">
        <p>
          Click, or just ask. This page offers its actions as WebMCP tools, and the chat runs them.
        </p>
        <Prompts prompts={SHOP_PROMPTS} />
      </Intro>
      <div class="shop">
        <section aria-labelledby="products-title">
          <div class="section-head">
            <h2 id="products-title">Products</h2>
            <output id="search-status" class="hint" />
            <form>
              <input id="search" type="search" aria-label="Search products" placeholder="Search" />
            </form>
          </div>
          <div id="products" class="products">
            {PRODUCTS.map((product) => (
              <ProductCard product={product} />
            ))}
          </div>
        </section>
        <div class="side">
          <CartPanel cart={props.cart} />
          <ReviewsPanel />
          <OrderPanel />
        </div>
      </div>
      <UnderTheHood partner={props.partner} />
      <output id="notices" class="notices" />
      <template id="toast">
        <span class="toast">
          <span data-text="text" />
        </span>
      </template>
    </Page>
  );
}

function ProductCard({ product: { id, name, summary, cents, reviews } }: { product: Product }) {
  const stars = reviews.reduce((sum, review) => sum + review.stars, 0) / reviews.length;
  return (
    <article id={`product-${id}`} class="product" data-product={id}>
      <img class={`picture ${id}`} src={`/assets/${id}.svg`} alt="" width="200" height="140" />
      <div class="title">
        <h3>{name}</h3>
        <span>{formatPrice(cents)}</span>
      </div>
      <p>{summary}</p>
      <div class="actions">
        <button type="button" class="quiet rating" data-action="reviews">
          {stars.toFixed(1)} ({reviews.length})<span class="unseen"> reviews of {name}</span>
        </button>
        <button type="button" data-action="add">
          Add<span class="unseen"> {name}</span>
        </button>
      </div>
    </article>
  );
}
