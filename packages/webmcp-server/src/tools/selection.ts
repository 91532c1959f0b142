import type { User } from "@x/webmcp-core";
import type { Awaitable } from "../options.ts";

type Names = readonly string[] | "all";

/** Tool names in any letter case, `"all"`, or a function that is asked on every request. */
export type Expose<TUser extends User = User> = Names | ((user: TUser) => Awaitable<Names>);

type Includes = (tool: { key: string; isHidden: boolean }) => boolean;

/** The tools that one way in (pages, MCP or a chat profile) offers to a user. */
export type Selection<TUser extends User> = (user: TUser) => Awaitable<Includes>;

export function readExpose<TUser extends User>(expose: Expose<TUser> = []): Selection<TUser> {
  if (typeof expose === "function") return async (user) => exposedBy(await expose(user));
  const includes = exposedBy(expose);
  return () => includes;
}

/** Exactly these tools, hidden ones too. */
export function selectNamed(names: readonly string[]): () => Includes {
  const keys = keysOf(names);
  return () => (tool) => keys.has(tool.key);
}

function exposedBy(names: Names): Includes {
  if (names === "all") return (tool) => !tool.isHidden;
  if (!Array.isArray(names) || names.some((name) => typeof name !== "string")) {
    throw new TypeError('expose must be a list of tool names, "all", or a function giving either.');
  }
  const keys = keysOf(names);
  return (tool) => !tool.isHidden && keys.has(tool.key);
}

function keysOf(names: readonly string[]): Set<string> {
  return new Set(names.map((name) => name.trim().toLowerCase()));
}
