import { raw } from "hono/html";
import type { PropsWithChildren } from "hono/jsx";
import { CSRF_FIELD } from "../auth/guards.ts";
import type { Session } from "../auth/sessions.ts";
import { Chat } from "./chat.tsx";

export const SHOP_PATH = "/webmcp/playground";

/** What every signed-in page needs to know about its request. */
export interface PageContext {
  session: Session;
  path: string;
  /** From `webMcp.pageTags`. */
  webMcpTags: string;
  modelLabel: string;
}

type DocumentProps = PropsWithChildren<{
  title: string;
  /** The name of the page's own script in /assets. */
  script?: string;
  webMcpTags?: string;
  csrfToken?: string;
}>;

export function Document({ title, script, webMcpTags = "", csrfToken, children }: DocumentProps) {
  return (
    <>
      {raw("<!doctype html>")}
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <meta name="description" content="A demo shop that offers its actions as WebMCP tools." />
          {csrfToken && <meta name="csrf-token" content={csrfToken} />}
          <title>{`${title} · Northdesk`}</title>
          <link rel="icon" href="/assets/icon.svg" />
          <link rel="stylesheet" href="/assets/styles.css" />
          {raw(webMcpTags)}
          {csrfToken && <script type="module" src="/assets/site.js" />}
          {script && <script type="module" src={`/assets/${script}.js`} />}
        </head>
        <body>{children}</body>
      </html>
    </>
  );
}

export function Brand() {
  return (
    <a class="brand" href="/">
      <img src="/assets/icon.svg" alt="" width="28" height="28" />
      Northdesk
    </a>
  );
}

export function CsrfField({ session }: { session: Session }) {
  return <input type="hidden" name={CSRF_FIELD} value={session.csrfToken} />;
}

type PageProps = PropsWithChildren<{
  context: PageContext;
  title: string;
  script?: string;
  /** The page places a chat of its own. */
  ownChat?: boolean;
}>;

export function Page({ context, title, script, ownChat, children }: PageProps) {
  const { session, path, webMcpTags, modelLabel } = context;
  const links = [
    [SHOP_PATH, "Shop"],
    ["/orders", "Orders"],
    ["/account", "Account"],
    ["/support", "Support"],
    ...(session.user.isAdmin ? [["/admin", "Admin"]] : []),
  ];
  return (
    <Document title={title} script={script} webMcpTags={webMcpTags} csrfToken={session.csrfToken}>
      <header class="masthead">
        <Brand />
        <nav aria-label="Main">
          {links.map(([href, text]) => (
            <a href={href} aria-current={href === path ? "page" : undefined}>
              {text}
            </a>
          ))}
        </nav>
        <form id="sign-out" method="post" action="/sign-out">
          <CsrfField session={session} />
          <span class="who">{session.user.name}</span>
          <button type="submit" class="quiet">
            Sign out
          </button>
        </form>
      </header>
      <main>{children}</main>
      <footer>
        A demo: nothing is sold or sent. MCP clients can read the catalog at <code>/mcp</code>.
      </footer>
      {!ownChat && <Chat profile="default" modelLabel={modelLabel} />}
    </Document>
  );
}

export function Intro({ title, children }: PropsWithChildren<{ title: string }>) {
  return (
    <div class="intro">
      <h1>{title}</h1>
      {children}
    </div>
  );
}
