const MAX_LENGTH = 64;

/**
 * The function name that model providers accept for a WebMCP tool name. Different names can give
 * the same one; `createNameMap` keeps them apart.
 *
 * @example
 * toFunctionName("store.add_to_cart"); // "store_add_to_cart"
 */
export function toFunctionName(name: string): string {
  const plain = name.replace(/[^A-Za-z0-9_-]/gu, "_").replace(/^(?![A-Za-z_])/, "_");
  return plain.length > MAX_LENGTH ? withHash(plain, name) : plain;
}

/** As much of `start` as fits before a short hash of `source`. */
export function withHash(start: string, source: string): string {
  // FNV-1a. It only has to spread names out: `createNameMap` settles collisions.
  let hash = 0x811c9dc5;
  for (let index = 0; index < source.length; index++) {
    hash = Math.imul(hash ^ source.charCodeAt(index), 0x01000193);
  }
  const suffix = `_${(hash >>> 0).toString(16).padStart(8, "0")}`;
  return start.slice(0, MAX_LENGTH - suffix.length) + suffix;
}
