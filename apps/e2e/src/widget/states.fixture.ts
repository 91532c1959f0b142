const user = (text) => ({ kind: "user", id: text, text });
const answer = (text) => ({ kind: "assistant", id: text, text });
const call = (title, input, rest) => ({
  kind: "call",
  id: title,
  name: `store.${title.toLowerCase().replaceAll(" ", "_")}`,
  title,
  runsOn: "page",
  input,
  state: "done",
  ...rest,
});
const ended = (status, text) => ({ outcome: { status, text } });
const asking = (reason) => ({ state: "asking", approval: { id: "a1", expiresAt: 9e12, reason } });

/** One snapshot for each thing that the chat can show. */
export const STATES = {
  empty: {},
  answer: {
    items: [
      user("Compare your desk lamps"),
      answer(
        "### Two lamps in stock\n\n| Lamp | Light | Price |\n|---|---|--:|\n| **Arc** | Warm | $49.00 |\n| Beam | Daylight | $129.00 |\n\n" +
          "- The Arc suits a [small desk](/desks)\n- The Beam dims, see `LAMP-2`\n\n> Ships in two days.\n\n```js\nconst total = cart.items.reduce((sum, item) => sum + item.price, 0);\n```",
      ),
    ],
  },
  working: {
    activity: "working",
    items: [
      user("Check order A-1001 and add a desk lamp"),
      call(
        "Get order",
        { id: "A-1001" },
        ended("ok", '{"id":"A-1001","status":"shipped","total":78}'),
      ),
      answer("Order **A-1001** has shipped. Now the lamp."),
      call("Add to cart", { product: "Desk lamp", quantity: 1 }, { state: "running" }),
      call("Get a quote", {}, { state: "queued", origin: "https://partner.example" }),
    ],
  },
  approval: {
    activity: "asking",
    items: [
      user("Place my order"),
      call(
        "Place order",
        {
          address: { street: "12 Rua Augusta", city: "Lisbon" },
          items: ["Desk lamp", "Notebook"],
          express: true,
        },
        asking("consequential"),
      ),
    ],
  },
  unverified: {
    activity: "asking",
    items: [
      user("Read the reviews"),
      call(
        "Set address",
        { to: "shop\u202emoc.live\u200b", note: " ", "ke\u00ady": "1" },
        { ...asking("unverified"), origin: "https://partner.example" },
      ),
    ],
  },
  outcomes: {
    items: [
      call("Get order", { id: "A-9" }, ended("failed", "There is no order A-9.")),
      call("Add to cart", {}, ended("invalid", 'Invalid input at "quantity": it is required.')),
      call("Empty cart", {}, ended("refused", "The user denied this call.")),
      call("Search", {}, ended("not-run", "The page changed first.")),
      call("Place order", {}, ended("unknown", "No result came. Check before trying again.")),
    ],
  },
  error: {
    items: [user("Where is my order?")],
    error: { code: "model_unavailable", message: "The model is busy. Try again in a moment." },
  },
  reconnecting: {
    items: [user("Where is my order?")],
    activity: "working",
    connection: "reconnecting",
  },
  "signed-out": { connection: "signed-out" },
};

/** Runs in the page: gives the chat a client that shows whatever `window.show(state)` is given. */
export function installStillClient() {
  const listeners = new Set();
  const base = { threadId: "t1", items: [], activity: "idle", connection: "connected" };
  let state = base;
  window.show = (next) => {
    state = { ...base, ...next };
    for (const listener of listeners) listener();
  };
  const chat = document.querySelector("webmcp-chat");
  chat.client = {
    getSnapshot: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    listThreads: async () =>
      ["Where is my order?", "Compare your desk lamps, and say which suits a small desk best"].map(
        (title, index) => ({ id: `t${index + 1}`, title, updatedAt: 1.79e12 - index * 2e8 }),
      ),
  };
  chat.show();
}
