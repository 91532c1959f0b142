import { type Context, Hono } from "hono";
import { csrf } from "hono/csrf";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { AdminPage } from "../admin/admin-page.tsx";
import { readSettingsForm } from "../admin/settings.ts";
import { requireAdmin, requireSession, type SignedIn } from "../auth/guards.ts";
import { findUser } from "../auth/users.ts";
import { partnerOrigin } from "../http/origins.ts";
import { readForm } from "../http/read-form.ts";
import type { Services } from "../services.ts";
import { describeCart } from "../shop/cart.ts";
import { accountSchema } from "../shop/customers.ts";
import { describeOrders } from "../shop/orders.ts";
import { AccountPage } from "./account-page.tsx";
import { type PageContext, SHOP_PATH } from "./layout.tsx";
import { OrdersPage } from "./orders-page.tsx";
import { ShopPage } from "./shop-page.tsx";
import { SignInPage } from "./sign-in-page.tsx";
import { SupportPage } from "./support-page.tsx";

export function createPageRoutes(services: Services) {
  const { sessions, customers, settings, tools, webMcp, modelLabel } = services;
  const signedIn = requireSession(sessions);
  const customerOf = (c: Context<SignedIn>) => customers.get(c.var.session.user);
  const justSaved = (c: Context) => c.req.query("saved") !== undefined;

  async function contextOf(c: Context<SignedIn>): Promise<PageContext> {
    const { session } = c.var;
    const webMcpTags = await webMcp.pageTags(c.req.raw, {
      inspector: c.req.path === SHOP_PATH,
    });
    return { session, path: c.req.path, webMcpTags, modelLabel };
  }

  const app = new Hono<SignedIn>();

  app.get("/", async (c) => {
    if (sessions.find(c.req.raw)) return c.redirect(SHOP_PATH);
    return c.html(<SignInPage webMcpTags={await webMcp.pageTags(c.req.raw, { public: true })} />);
  });

  // There is no session yet to hold a token, so this form goes by the browser's Origin header.
  app.post("/sign-in", csrf(), async (c) => {
    const user = findUser((await readForm(c)).get("role"));
    if (!user) throw new HTTPException(400, { message: "Sign in as the shopper or the admin." });
    sessions.start(c, user);
    return c.redirect(SHOP_PATH, 303);
  });

  app.post("/sign-out", signedIn, (c) => {
    sessions.end(c);
    return c.redirect("/", 303);
  });

  app.get(SHOP_PATH, signedIn, async (c) => {
    const cart = describeCart(customerOf(c).cart);
    const partner = { origin: partnerOrigin(c.req.raw), listed: settings.get().listPartner };
    return c.html(<ShopPage context={await contextOf(c)} cart={cart} partner={partner} />);
  });

  app.get("/orders", signedIn, async (c) =>
    c.html(<OrdersPage context={await contextOf(c)} orders={describeOrders(customerOf(c))} />),
  );

  app.get("/support", signedIn, async (c) => c.html(<SupportPage context={await contextOf(c)} />));

  app.get("/account", signedIn, async (c) =>
    c.html(
      <AccountPage
        context={await contextOf(c)}
        values={customerOf(c).account}
        saved={justSaved(c)}
      />,
    ),
  );

  app.post("/account", signedIn, async (c) => {
    const values = Object.fromEntries(await readForm(c));
    const { data: account, error } = accountSchema.safeParse(values);
    if (error) {
      const errors = z.flattenError(error).fieldErrors;
      return c.html(
        <AccountPage context={await contextOf(c)} values={values} errors={errors} />,
        422,
      );
    }
    customers.update(c.var.session.user, (customer) => Object.assign(customer, { account }));
    return c.redirect("/account?saved#saved", 303);
  });

  app.get("/admin", signedIn, requireAdmin, async (c) =>
    c.html(
      <AdminPage
        context={await contextOf(c)}
        settings={settings.get()}
        tools={tools}
        saved={justSaved(c)}
      />,
    ),
  );

  app.post("/admin", signedIn, requireAdmin, async (c) => {
    const names = tools.map(({ name }) => name);
    settings.set(readSettingsForm(await readForm(c), names));
    return c.redirect("/admin?saved#saved", 303);
  });

  return app;
}
