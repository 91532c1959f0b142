import { hash } from "node:crypto";

export interface HeldTools {
  tools: unknown[];
  /** Call it once. */
  release(): void;
}

/**
 * Gives the function with which a socket keeps its page's tools. The tabs of one site send equal
 * lists, which then share one copy, and whatever the chat has worked out from it.
 */
export function createToolLists(): (tools: unknown[]) => HeldTools {
  const lists = new Map<string, HeldTools & { holders: number }>();

  function add(key: string, tools: unknown[]) {
    const release = () => {
      if (--list.holders === 0) lists.delete(key);
    };
    const list = { tools, holders: 0, release };
    lists.set(key, list);
    return list;
  }

  return (tools) => {
    const key = hash("sha256", JSON.stringify(tools));
    const list = lists.get(key) ?? add(key, tools);
    list.holders++;
    return list;
  };
}
