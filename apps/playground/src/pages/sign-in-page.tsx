import { PRODUCTS } from "../shop/catalog.ts";
import { Brand, Document } from "./layout.tsx";

const STEPS = [
  ["The page offers tools.", "Search, cart and checkout are standard WebMCP tools."],
  ["You ask in the chat.", "It runs them as you, and you watch the page change."],
  ["You stay in charge.", "Anything hard to undo waits until you allow it."],
];

export function SignInPage({ webMcpTags }: { webMcpTags: string }) {
  return (
    <Document title="Sign in" script="sign-in" webMcpTags={webMcpTags}>
      <main class="welcome">
        <div>
          <Brand />
          <p class="eyebrow">WebMCP playground</p>
          <h1>A shop that your agent can use.</h1>
          <ol>
            {STEPS.map(([lead, text]) => (
              <li>
                <strong>{lead}</strong> {text}
              </li>
            ))}
          </ol>
          <form method="post" action="/sign-in">
            <button type="submit" name="role" value="shopper" class="primary">
              Sign in as shopper
            </button>
            <button type="submit" name="role" value="admin">
              Sign in as admin
            </button>
          </form>
          <p class="hint">No password needed. The admin also decides what agents may do.</p>
        </div>
        <div class="mosaic">
          {PRODUCTS.map(({ id }) => (
            <img class={`picture ${id}`} src={`/assets/${id}.svg`} alt="" />
          ))}
        </div>
      </main>
    </Document>
  );
}
