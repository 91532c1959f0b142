// The shop's tools, on the standard WebMCP API alone. Nothing here knows of the chat.
import {
  addToCart,
  getCart,
  getOrder,
  placeOrder,
  readReviews,
  searchProducts,
} from "./actions.ts";

const productId = {
  type: "string",
  description: "The product's id, from store.search_products.",
} as const;

/** Native WebMCP hides a thrown message from the agent, so a failure is answered in MCP's form. */
const explain = ({ message }: Error) => ({
  isError: true,
  content: [{ type: "text", text: message }],
});

/** Registers the tools until `signal` aborts. */
export function registerShopTools(modelContext: WebMCP.ModelContext, signal: AbortSignal) {
  return Promise.all([
    modelContext.registerTool(
      {
        name: "store.search_products",
        title: "Search products",
        description:
          "Searches the shop's products and highlights the matches. Answers each one's id, name and price (what it costs).",
        inputSchema: {
          type: "object",
          properties: {
            query: {
              type: "string",
              description: "Words to look for. Leave out to list everything.",
            },
          },
        },
        annotations: { readOnlyHint: true },
        execute: ({ query }) => searchProducts(query).catch(explain),
      },
      { signal },
    ),
    modelContext.registerTool(
      {
        name: "store.get_order",
        title: "Check an order",
        description: "Gets the status, items and total of one of the user's orders, and shows it.",
        inputSchema: {
          type: "object",
          properties: { orderId: { type: "string", description: "Such as A-1001." } },
          required: ["orderId"],
        },
        annotations: { readOnlyHint: true },
        execute: ({ orderId }) => getOrder(orderId).catch(explain),
      },
      { signal },
    ),
    modelContext.registerTool(
      {
        name: "store.read_reviews",
        title: "Read reviews",
        description:
          "Reads what other people say about a product in their reviews, and shows them.",
        inputSchema: { type: "object", properties: { productId }, required: ["productId"] },
        annotations: { readOnlyHint: true, untrustedContentHint: true },
        execute: ({ productId }) => readReviews(productId).catch(explain),
      },
      { signal },
    ),
    modelContext.registerTool(
      {
        name: "store.add_to_cart",
        title: "Add to cart",
        description: "Adds a product to the user's cart. Nothing is bought yet.",
        inputSchema: {
          type: "object",
          properties: {
            productId,
            quantity: { type: "integer", minimum: 1, maximum: 99, default: 1 },
          },
          required: ["productId"],
        },
        annotations: { readOnlyHint: false },
        execute: ({ productId, quantity }) => addToCart(productId, quantity).catch(explain),
      },
      { signal },
    ),
    modelContext.registerTool(
      {
        name: "store.get_cart",
        title: "Check the cart",
        description: "Gets what is in the user's cart, and its total.",
        inputSchema: { type: "object", properties: {} },
        annotations: { readOnlyHint: true },
        execute: () => getCart().catch(explain),
      },
      { signal },
    ),
    modelContext.registerTool(
      {
        name: "store.place_order",
        title: "Place the order",
        description: "Places an order for everything in the cart, to the user's saved address.",
        // An approval binds the arguments, so they say what is bought. The server compares them.
        inputSchema: {
          type: "object",
          properties: {
            items: { type: "string", description: "Copied from store.get_cart." },
            total: { type: "string", description: "Copied from store.get_cart." },
          },
          required: ["items", "total"],
        },
        annotations: { readOnlyHint: false, consequentialHint: true },
        execute: (agreed) => placeOrder(agreed).catch(explain),
      },
      { signal },
    ),
  ]);
}
