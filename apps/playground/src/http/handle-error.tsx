import { isToolError } from "@x/webmcp-core";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { ErrorPage } from "../pages/error-page.tsx";

/** Answers JSON to the shop's script and a page to people. Only expected errors show their text. */
export function handleError(error: Error, c: Context) {
  const { status, message } = explain(error);
  if (c.req.path.startsWith("/api/")) return c.json({ message }, status);
  if (status === 401) return c.redirect("/", 303);
  return c.html(
    <ErrorPage status={status} message={message || "This request was refused."} />,
    status,
  );
}

function explain(error: Error) {
  if (error instanceof HTTPException) return error;
  if (isToolError(error)) return { status: 422, message: error.message } as const;
  console.error(error);
  return { status: 500, message: "Something went wrong on the server." } as const;
}
