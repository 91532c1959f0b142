import { domainToASCII } from "node:url";
import { CommandError } from "../protocol/response.ts";

/** Whether an address or origin may be opened, and its tools listed and run. */
export type AddressFilter = (address: string) => boolean;

const DOMAIN = /^(\*\.)?([^\s/\\:?#@*]+|\[[\da-f:]+\])$/i;

/** `example.com` allows that host; `*.example.com` allows it and every host under it. */
export function createDomainFilter(entries: string[]): AddressFilter {
  const typed = entries.map((entry) => entry.trim()).filter(Boolean);
  // An empty list is an unset variable in a script, and must not pass for no limit.
  const rules = (typed.length > 0 ? typed : [""]).map(parseRule);
  return (address) => {
    const url = URL.parse(address);
    if (!url || !/^https?:$/.test(url.protocol)) return false;
    const host = withoutFinalDot(url.hostname);
    return rules.some(
      ({ domain, below }) => host === domain || (below && host.endsWith(`.${domain}`)),
    );
  };
}

function parseRule(entry: string) {
  const [, wildcard, name = ""] = DOMAIN.exec(entry) ?? [];
  const domain = withoutFinalDot(domainToASCII(name));
  if (domain && !domain.startsWith(".")) return { domain, below: Boolean(wildcard) };
  throw new CommandError(
    "webmcp_usage",
    "--allowed-domains takes host names with no scheme, port or path, such as " +
      `example.com,*.example.org, and "${entry}" is not one.`,
  );
}

function withoutFinalDot(host: string) {
  return host.replace(/\.$/, "");
}
