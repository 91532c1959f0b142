import { ToolError } from "@x/webmcp-core";
import { fingerprintOf, type Position, readCursor, writeCursor } from "./cursor.ts";
import { pause } from "./pause.ts";

export interface Entry {
  /** What tells it from its neighbours. It must hold no secret. */
  key: string;
  /** Where the walk stands. The walk can go on for as long as this node stays in place. */
  node: Node;
}

export interface Paging {
  truncated: boolean;
  nextCursor?: string;
}

interface Walk<T> {
  entries: Iterator<T, void>;
  entry: T | undefined;
  index: number;
  previousKey: string;
}

/** Adds an entry to the answer. When the answer is full, gives the offset in it to go on from. */
type Take<T> = (entry: T, offset: number) => number | undefined;

/**
 * Pages through entries that come lazily from the live page. The newest cursor goes on with the
 * paused walk. Any other, or any after a change at that place, walks anew and finds its entry again.
 */
export function createPager<T extends Entry>() {
  let paused: { cursor: string; resume(): Walk<T> | undefined } | undefined;

  return (cursor: unknown, open: () => Iterator<T, void>, take: Take<T>): Paging => {
    const position = readCursor(cursor);
    if (cursor && !position) {
      throw new ToolError("That is not a cursor. Pass one unchanged, or none to start over.");
    }
    const resumed = paused?.resume();
    const isNewest = paused?.cursor === cursor;
    paused = undefined;
    const walk = (isNewest && resumed) || (position ? seek(open, position) : start(open));

    for (let offset = position?.offset ?? 0; walk.entry; offset = 0) {
      const stop = take(walk.entry, offset);
      if (stop !== undefined) {
        const fingerprint = fingerprintOf(walk.previousKey, walk.entry.key);
        const nextCursor = writeCursor({ index: walk.index, offset: stop, fingerprint });
        paused = { cursor: nextCursor, resume: pause(walk, walk.entry.node) };
        return { truncated: true, nextCursor };
      }
      advance(walk);
    }
    return { truncated: false };
  };
}

function start<T extends Entry>(open: () => Iterator<T, void>): Walk<T> {
  const walk = { entries: open(), entry: undefined, index: -1, previousKey: "" };
  advance(walk);
  return walk;
}

function advance<T extends Entry>(walk: Walk<T>) {
  walk.previousKey = walk.entry?.key ?? "";
  walk.entry = walk.entries.next().value ?? undefined;
  walk.index++;
}

function seek<T extends Entry>(open: () => Iterator<T, void>, position: Position): Walk<T> {
  const movedTo: number[] = [];
  for (const walk = start(open); walk.entry; advance(walk)) {
    if (fingerprintOf(walk.previousKey, walk.entry.key) !== position.fingerprint) continue;
    if (walk.index === position.index) return walk;
    movedTo.push(walk.index);
  }
  const [index, another] = movedTo;
  if (index !== undefined && another === undefined) return seek(open, { ...position, index });
  throw new ToolError("The page has changed since that cursor. Call again without it.");
}
