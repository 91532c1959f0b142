import type { PageConfig, User } from "@x/webmcp-core";
import { ANTIFORGERY_HEADER, type Antiforgery } from "../access/antiforgery.ts";
import type { Gate } from "../access/gate.ts";
import { type OriginPolicy, readOrigins, requestedOrigin } from "../access/origin-policy.ts";
import type { Addresses } from "../http/addresses.ts";
import { privateJson } from "../http/reply.ts";
import type { Route } from "../http/router.ts";
import type { Visit } from "../http/visit.ts";
import type { WebMcpServerOptions } from "../options.ts";
import type { PageOptions } from "./page-options.ts";
import { renderTags } from "./render-tags.ts";

interface PageParts<TUser extends User, TContext> {
  options: WebMcpServerOptions<TUser, TContext>;
  addresses: Addresses;
  origins: OriginPolicy;
  gate: Gate<TUser, TContext>;
  antiforgery: Antiforgery;
  hasSocket(): boolean;
}

/** What pages are told: as data, as HTML and as a route. */
export function createPages<TUser extends User, TContext>(parts: PageParts<TUser, TContext>) {
  const { addresses, origins, gate, antiforgery, hasSocket } = parts;
  const { chat, scripts, page: defaults = {} } = parts.options;
  if (typeof defaults !== "function") settingsOf(defaults);

  async function optionsFor(user: TUser | null, request: Request, own: PageOptions = {}) {
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const shared = typeof defaults === "function" ? await defaults(user, request) : defaults;
    return { ...shared, ...Object.fromEntries(given) };
  }

  async function configFor({ id }: TUser, options: PageOptions, base: string): Promise<PageConfig> {
    const [token, userKey] = await Promise.all([antiforgery.issue(id), antiforgery.userKey(id)]);
    return {
      toolsUrl: `${base}/tools`,
      invokeUrlTemplate: `${base}/tools/{name}/invoke`,
      configUrl: `${base}/config`,
      ...(chat && { chatUrl: `${base}/chat` }),
      ...(hasSocket() && { chatSocketUrl: `${base}/chat` }),
      antiforgeryHeaderName: ANTIFORGERY_HEADER,
      antiforgeryToken: token,
      userKey,
      isAdmin: false,
      pageToolOrigins: [],
      ...settingsOf(options),
    };
  }

  async function config(visit: Visit<TContext>, own?: PageOptions, base = addresses.base) {
    const user = await gate.userOf(visit);
    return user && configFor(user, await optionsFor(user, visit.request, own), base);
  }

  async function tags(visit: Visit<TContext>, own?: PageOptions): Promise<string> {
    const user = await gate.userOf(visit);
    const options = await optionsFor(user, visit.request, own);
    if (!user && !options.public) return "";
    const config = user ? await configFor(user, options, addresses.base) : settingsOf(options);
    const scriptsUrl =
      scripts && `${addresses.base}/scripts/${encodeURIComponent(scripts.version)}`;
    return renderTags(config, options, scriptsUrl);
  }

  const configRoute: Route<TContext> = {
    path: /^\/config$/,
    methods: {
      async GET(visit) {
        // A page on another origin would take a path for one of its own.
        const needsOrigin = !addresses.publicOrigin && origins.standingOf(visit.request) !== "own";
        const base = (needsOrigin ? requestedOrigin(visit.request) : "") + addresses.base;
        return privateJson(await config(visit, undefined, base));
      },
    },
  };

  return { config, tags, configRoute };
}

/** The part of the config that needs no user, without what is at its default. */
function settingsOf({ isAdmin, pageToolOrigins, pageTools }: PageOptions): PageConfig {
  return {
    ...(isAdmin && { isAdmin: true }),
    ...(pageToolOrigins && { pageToolOrigins: readOrigins("pageToolOrigins", pageToolOrigins) }),
    ...(pageTools !== undefined && pageTools !== true && { pageTools }),
  };
}
