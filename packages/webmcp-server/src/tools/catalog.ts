import type { User } from "@x/webmcp-core";
import type { Awaitable, WebMcpServerOptions } from "../options.ts";
import type { Tool } from "./define-tool.ts";
import { type PreparedTool, prepareTool } from "./prepare-tool.ts";
import type { Selection } from "./selection.ts";

/** The tools that a user may call: those that are selected and pass `canCall`. */
export interface Catalog<TUser extends User> {
  list(user: TUser, selection: Selection<TUser>): Promise<PreparedTool<TUser>[]>;
  find(
    user: TUser,
    selection: Selection<TUser>,
    name: string,
  ): Promise<PreparedTool<TUser> | undefined>;
}

type Index<TUser extends User> = Map<string, PreparedTool<TUser>>;

export function createCatalog<TUser extends User>(
  { tools = [], canCall }: Pick<WebMcpServerOptions<TUser>, "tools" | "canCall">,
  report: (error: unknown) => void,
): Catalog<TUser> {
  let indexFor: (user: TUser) => Awaitable<Index<TUser>>;
  if (typeof tools === "function") {
    // One bad row in a database must not take the other tools down.
    indexFor = async (user) => indexTools(await tools(user), report);
  } else {
    const index = indexTools(tools, (error) => {
      throw error;
    });
    indexFor = () => index;
  }

  return {
    async list(user, selection) {
      const [index, includes] = await Promise.all([indexFor(user), selection(user)]);
      const selected = [...index.values()].filter(includes);
      if (!canCall) return selected;
      const verdicts = await Promise.all(selected.map(async (t) => canCall(user, t.definition)));
      return selected.filter((_, position) => verdicts[position]);
    },
    async find(user, selection, name) {
      const includes = await selection(user);
      const tool = (await indexFor(user)).get(name.toLowerCase());
      if (tool?.descriptor.name !== name || !includes(tool)) return undefined;
      return !canCall || (await canCall(user, tool.definition)) ? tool : undefined;
    },
  };
}

function indexTools<TUser extends User>(
  tools: readonly Tool<TUser>[],
  onBadTool: (error: unknown) => void,
): Index<TUser> {
  if (!Array.isArray(tools)) {
    throw new TypeError("tools must be a list of tools, or a function that gives one.");
  }
  const index: Index<TUser> = new Map();
  for (const definition of tools) {
    try {
      const tool = prepareTool<TUser>(definition);
      if (index.has(tool.key)) {
        throw new TypeError(
          `Duplicate tool name "${definition.name}". Rename one, by more than its letter case.`,
        );
      }
      index.set(tool.key, tool);
    } catch (error) {
      onBadTool(error);
    }
  }
  return index;
}
