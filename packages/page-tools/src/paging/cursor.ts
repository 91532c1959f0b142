/** A place in a list that is made from the page, with a way to tell if it is still the same place. */
export interface Position {
  index: number;
  /** Characters of the entry that were already given. */
  offset: number;
  fingerprint: string;
}

export function writeCursor({ index, offset, fingerprint }: Position): string {
  return `${index}.${offset}.${fingerprint}`;
}

export function readCursor(cursor: unknown): Position | undefined {
  const parts =
    typeof cursor === "string" && /^(\d{1,9})\.(\d{1,9})\.(\w{1,7})$/.exec(cursor.trim());
  if (!parts) return undefined;
  return { index: Number(parts[1]), offset: Number(parts[2]), fingerprint: `${parts[3]}` };
}

/** Stands for an entry and the one before it, so that it no longer fits once a table is sorted. */
export function fingerprintOf(previousKey: string, key: string): string {
  const text = `${location.pathname}\n${previousKey.slice(0, 200)}\n${key.slice(0, 200)}`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
