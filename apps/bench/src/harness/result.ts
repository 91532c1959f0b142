export type Unit = "ms" | "bytes" | "tokens" | "tokens/s" | "characters" | "share" | "count";

export interface Target {
  what: string;
  unit: Unit;
  ours: number;
  /** What ours is set against. Only a peer appears in the chart. */
  against?: { name: string; value: number; isPeer?: boolean };
  /** A multiple of `against` where there is one, else an amount of `unit`. */
  limit: { atMost: number } | { atLeast: number };
}

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

/** What a part found. */
export interface Result {
  targets: Target[];
  tables: Table[];
}

export function peer(name: string, value: number): Target["against"] {
  return { name, value, isPeer: true };
}

export function isMet({ ours, against, limit }: Target): boolean {
  const figure = ours / (against?.value ?? 1);
  return "atMost" in limit ? figure <= limit.atMost : figure >= limit.atLeast;
}

export function round(value: number, maximumSignificantDigits = 3): string {
  return value.toLocaleString("en", { maximumSignificantDigits });
}

export function format(value: number, unit: Unit = "ms"): string {
  if (unit === "ms")
    return value > 0 && value < 1 ? `${round(value * 1000)} µs` : `${round(value)} ms`;
  if (unit === "bytes")
    return value < 1e6 ? `${round(value / 1e3)} kB` : `${round(value / 1e6)} MB`;
  if (unit === "share") return `${round(value * 100)}%`;
  return unit === "count" ? value.toLocaleString("en") : `${round(value)} ${unit}`;
}

/** One row for each contender. */
export function tableOf(title: string, column: string, costs: Record<string, number>): Table {
  const rows = Object.entries(costs).map(([name, cost]) => [name, format(cost)]);
  return { title, columns: ["", column], rows };
}
