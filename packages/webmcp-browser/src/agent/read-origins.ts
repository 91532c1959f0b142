const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|\[::1\])$/;

/** Keeps the origins that WebMCP accepts: one that it does not would fail every `getTools()`. */
export function readOrigins(addresses: readonly string[]): string[] {
  return addresses.flatMap((address) => {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    const isSecure =
      url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.test(url.hostname));
    if (isSecure && !address.includes("*")) return [url.origin];
    console.warn(
      `pageToolOrigins: "${address}" is ignored. ` +
        'Give one whole secure origin, such as "https://partner.example".',
    );
    return [];
  });
}
