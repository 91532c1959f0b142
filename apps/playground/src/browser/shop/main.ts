import * as actions from "./actions.ts";
import { registerShopTools } from "./tools.ts";
import { byId, clearSearch, showCart, showNotice, shownCart, showTools } from "./view.ts";

const showFailure = (error: Error) => showNotice(error.message);

const CLICKS: Record<string, (productId: string) => Promise<unknown>> = {
  add: async (productId) => showNotice(await actions.addToCart(productId)),
  remove: actions.removeFromCart,
  order: async () => showNotice((await actions.placeOrder(shownCart())).message),
  async reviews(productId) {
    await actions.readReviews(productId);
    byId("reviews-panel").scrollIntoView({ block: "nearest" });
  },
};

document.addEventListener("click", ({ target }) => {
  const button = (target as Element).closest<HTMLElement>("[data-action]");
  const productId = button?.closest<HTMLElement>("[data-product]")?.dataset.product ?? "";
  CLICKS[button?.dataset.action ?? ""]?.(productId).catch(showFailure);
});

function onSubmit(inputId: string, action: (value: string) => Promise<unknown>): void {
  const input = byId<HTMLInputElement>(inputId);
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    action(input.value).catch(showFailure);
  });
}

onSubmit("search", actions.searchProducts);
onSubmit("order-id", actions.getOrder);
byId<HTMLInputElement>("search").addEventListener("input", function () {
  if (!this.value) clearSearch();
});
showCart(shownCart());

/** Offers the tools until the user leaves the page. */
function offerTools(): void {
  const { modelContext } = document;
  if (!modelContext) return;
  const leaving = new AbortController();
  const { signal } = leaving;
  addEventListener("pagehide", () => leaving.abort(), { once: true });
  const listTools = async () => showTools(await modelContext.getTools());
  modelContext.addEventListener("toolchange", listTools, { signal });
  registerShopTools(modelContext, signal).then(listTools, showFailure);
}

offerTools();
addEventListener("pageshow", ({ persisted }) => {
  // The back button can bring the page back as it was left: without its tools, with an old cart.
  if (!persisted) return;
  offerTools();
  actions.getCart().catch(showFailure);
});
