import { Refused } from "../http/reply.ts";

export const ANTIFORGERY_HEADER = "x-webmcp-token";

const MIN_SECRET_LENGTH = 32;
const REMEMBERED_TOKENS = 10_000;
// The expiry and its signature, in characters that a WebSocket subprotocol may hold.
const TOKEN = /^([1-9]\d{0,14})\.([0-9a-f]{64})$/;

export interface Antiforgery {
  issue(userId: string): Promise<string>;
  /** The token's expiry, in epoch milliseconds. It refuses any token but a live one of this user. */
  verify(token: string | null, userId: string): Promise<number> | number;
  /** Stands for the user in a page, without giving their id away. */
  userKey(userId: string): Promise<string>;
}

export function createAntiforgery(secret: string | undefined, lifetimeMs: number): Antiforgery {
  if (typeof secret !== "string" || secret.trim().length < MIN_SECRET_LENGTH) {
    throw new TypeError(
      `The secret is ${secret ? "too short" : "missing"}. Give createWebMcpServer a secret of at ` +
        `least ${MIN_SECRET_LENGTH} random characters, such as from \`openssl rand -hex 32\`.`,
    );
  }
  const encoder = new TextEncoder();
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = crypto.subtle.importKey("raw", encoder.encode(secret), algorithm, false, [
    "sign",
    "verify",
  ]);
  // As strings, so that the user 7 is the user "7", as they are to the chat's store.
  const claim = (...parts: unknown[]) =>
    encoder.encode(JSON.stringify(["webmcp", ...parts.map(String)]));
  const sign = async (...parts: unknown[]) =>
    toHex(await crypto.subtle.sign("HMAC", await key, claim(...parts)));

  // WebCrypto costs several times the rest of a call, and a page sends one token again and again.
  const verified = new Map<string, { userId: string; expiresAt: number }>();

  async function verifySignature(token: string, userId: string): Promise<number> {
    const [, expiry, signature] = TOKEN.exec(token) ?? [];
    const expiresAt = Number(expiry);
    const signed = claim("token", userId, expiresAt);
    if (
      !signature ||
      !(await crypto.subtle.verify("HMAC", await key, fromHex(signature), signed))
    ) {
      throw new Refused(
        "token_invalid",
        "The antiforgery token is not this user's. Reload the page.",
      );
    }
    if (verified.size >= REMEMBERED_TOKENS) verified.clear();
    verified.set(token, { userId, expiresAt });
    return unexpired(expiresAt);
  }

  return {
    async issue(userId) {
      const expiresAt = Date.now() + lifetimeMs;
      return `${expiresAt}.${await sign("token", userId, expiresAt)}`;
    },
    verify(token, userId) {
      if (!token) {
        throw new Refused("token_missing", `Send the config's token in ${ANTIFORGERY_HEADER}.`);
      }
      const known = verified.get(token);
      return known?.userId === userId ? unexpired(known.expiresAt) : verifySignature(token, userId);
    },
    userKey: async (userId) => (await sign("user", userId)).slice(0, 32),
  };
}

function unexpired(expiresAt: number): number {
  if (Date.now() < expiresAt) return expiresAt;
  throw new Refused("token_expired", "The antiforgery token has expired. Fetch the config again.");
}

function toHex(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
