import { format, isMet, round, type Table, type Target } from "../harness/result.ts";

export function renderTable({ title, columns, rows }: Table): string {
  const lines = [columns, columns.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  return `### ${title}\n\n${lines.join("\n")}\n`;
}

function rowOf(target: Target): string[] {
  const { what, unit, ours, against, limit } = target;
  const [bound, value] =
    "atMost" in limit ? ["at most", limit.atMost] : ["at least", limit.atLeast];
  const verdict = isMet(target) ? "met" : "**missed**";
  return [
    what,
    format(ours, unit),
    against ? `${against.name}: ${format(against.value, unit)}` : "",
    `${bound} ${against ? `${value}×` : format(value, unit)}`,
    against ? `${round(ours / against.value)}×, ${verdict}` : verdict,
  ];
}

export function renderTargets(targets: Target[]): string {
  const columns = ["Path", "Ours", "Against", "Target", "Result"];
  return renderTable({ title: "Targets", columns, rows: targets.map(rowOf) });
}
