import type { Refusal, RefusalCode } from "@x/webmcp-core";

export type HeaderRecord = Readonly<Record<string, string>>;

/** An answer as plain data, so that each adapter sends it in its own cheapest way. */
export interface Reply {
  status: number;
  headers: HeaderRecord;
  body: string | ReadableStream<Uint8Array> | null;
}

const STATUS: Record<RefusalCode, number> = {
  unauthenticated: 401,
  forbidden: 403,
  cross_origin: 403,
  token_missing: 400,
  token_invalid: 400,
  token_expired: 400,
  bad_request: 400,
  too_large: 400,
  not_found: 404,
  method_not_allowed: 405,
  rate_limited: 429,
  server_error: 500,
};

/** Thrown to turn a request down. Its message is for the client. */
export class Refused extends Error implements Refusal {
  readonly code: RefusalCode;
  readonly headers: HeaderRecord;

  constructor(code: RefusalCode, message: string, headers: HeaderRecord = {}) {
    super(message);
    this.code = code;
    this.headers = headers;
  }
}

export function notFound(what: string): Refused {
  return new Refused("not_found", `There is no such ${what}.`);
}

export function serverError(): Refused {
  return new Refused("server_error", "Something went wrong on the server.");
}

/** A refusal as it is. Any other error goes to the log, and the client learns nothing of it. */
export function asRefusal(error: unknown, report: (error: unknown) => void): Refused {
  if (error instanceof Refused) return error;
  report(error);
  return serverError();
}

/** JSON that is for one user, and that no cache may keep. */
export function privateJson(value: unknown, status = 200, headers?: HeaderRecord): Reply {
  return {
    status,
    headers: {
      "content-type": "application/json",
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      ...headers,
    },
    body: JSON.stringify(value),
  };
}

export function refusalReply({ code, message, headers }: Refused): Reply {
  return privateJson({ code, message } satisfies Refusal, STATUS[code], headers);
}

export function emptyReply(headers: HeaderRecord = {}): Reply {
  return { status: 204, headers: { "cache-control": "no-store", ...headers }, body: null };
}

export function toResponse({ body, status, headers }: Reply): Response {
  return new Response(body, { status, headers: { ...headers } });
}
