const SHOP_HOSTS = ["127.0.0.1", "localhost"];
// Browsers send every name under .localhost to loopback, so one port can serve two origins.
const PARTNER_HOST = "partner.localhost";

function onHost(request: Request, hostname: string): string {
  return Object.assign(new URL(request.url), { hostname }).origin;
}

export const shopOrigins = (request: Request) => SHOP_HOSTS.map((host) => onHost(request, host));
export const partnerOrigin = (request: Request) => onHost(request, PARTNER_HOST);

/**
 * Which site a request is for. Any other name is refused: anyone may sign in here, so a foreign
 * site that pointed its name at this machine could otherwise spend the model's API key.
 */
export function siteOf(request: Request): "shop" | "partner" | undefined {
  const { hostname } = new URL(request.url);
  if (hostname === PARTNER_HOST) return "partner";
  return SHOP_HOSTS.includes(hostname) ? "shop" : undefined;
}
