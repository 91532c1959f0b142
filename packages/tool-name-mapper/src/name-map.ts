import { toFunctionName, withHash } from "./function-name.ts";

export interface NameMap {
  functionNameOf(name: string): string | undefined;
  toolNameOf(functionName: string): string | undefined;
}

export interface NameMapOptions {
  /** Function names that are in use elsewhere. */
  reserved?: Iterable<string>;
}

/**
 * Gives every name its own function name, whatever their order. A name can be any string, so two
 * frames' tools of one name are told apart by a qualifier of your choice, such as `search@cart`.
 *
 * @example
 * const names = createNameMap(["a.b", "a_b"]);
 * names.functionNameOf("a_b"); // "a_b"
 * names.toolNameOf(names.functionNameOf("a.b")); // "a.b"
 */
export function createNameMap(names: Iterable<string>, options: NameMapOptions = {}): NameMap {
  const reserved = new Set(options.reserved);
  const functionNames = new Map<string, string>();
  const toolNames = new Map<string, string>();

  function claim(name: string, functionName: string): boolean {
    if (reserved.has(functionName) || toolNames.has(functionName)) return false;
    functionNames.set(name, functionName);
    toolNames.set(functionName, name);
    return true;
  }

  // A name that is valid as it stands has the first right to itself.
  const wishes = [...new Set(names)].sort().map((name) => ({ name, wish: toFunctionName(name) }));
  const outbid = wishes
    .filter(({ name, wish }) => name !== wish || !claim(name, wish))
    .filter(({ name, wish }) => !claim(name, wish));
  for (const { name, wish } of outbid) {
    let salt = 0;
    while (!claim(name, withHash(wish, `${salt}:${name}`))) salt++;
  }

  return {
    functionNameOf: (name) => functionNames.get(name),
    toolNameOf: (functionName) => toolNames.get(functionName),
  };
}
