import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";

/** The posted form. Any other body is the client's mistake, not a server error. */
export function readForm(c: Context): Promise<FormData> {
  return c.req.formData().catch((cause) => {
    throw new HTTPException(400, { message: "The request does not hold a form.", cause });
  });
}
