import { Refused } from "./reply.ts";

/** One request, as an adapter hands it over. */
export interface Visit<TContext> {
  request: Request;
  /** The framework's own request or context, for `authenticate`. */
  context: TContext;
  /** Reads the body, and refuses it as soon as it is known to be longer than this. */
  text(maxBytes: number): Promise<string>;
  /** Aborts when the client is gone. Signals are dear, so it is made only when asked for. */
  disconnected(): AbortSignal;
}

/** `whole` reads the body in one piece; a framework's reader also has a body that it read before. */
export function visitOf<TContext>(
  request: Request,
  context: TContext,
  whole: { text(): Promise<string> } = request,
): Visit<TContext> {
  return {
    request,
    context,
    async text(maxBytes) {
      const length = declaredLength(request.headers, maxBytes);
      if (request.bodyUsed) {
        return readChunks([new TextEncoder().encode(await whole.text())], maxBytes);
      }
      // HTTP holds a body to its declared length, so only one without it needs the slow stream.
      if (length === undefined) return readChunks(request.body ?? [], maxBytes);
      const text = await whole.text().catch(cutShort);
      if (text.length > maxBytes) throw tooLarge(maxBytes);
      return text;
    },
    disconnected: () => request.signal,
  };
}

/** The body's length, where the headers promise one. It throws for one over the limit. */
export function declaredLength(headers: Headers, maxBytes: number): number | undefined {
  const length = Number(headers.get("content-length") ?? Number.NaN);
  if (length > maxBytes) throw tooLarge(maxBytes);
  return length >= 0 && !headers.has("transfer-encoding") ? length : undefined;
}

export async function readChunks(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  maxBytes: number,
): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  try {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > maxBytes) break;
      text += decoder.decode(chunk, { stream: true });
    }
  } catch {
    cutShort();
  }
  if (bytes > maxBytes) throw tooLarge(maxBytes);
  return text + decoder.decode();
}

function tooLarge(maxBytes: number): Refused {
  return new Refused("too_large", `The body is over the limit of ${maxBytes} bytes.`);
}

function cutShort(): never {
  throw new Refused("bad_request", "The body did not arrive whole.");
}
