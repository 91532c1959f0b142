import { format, isMet, round, type Target } from "../harness/result.ts";

const WIDTH = 860;
const ROW = 40;
const TOP = 64;
const BARS_LEFT = 380;
const BARS_WIDTH = 380;

const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .title { font-size: 16px; font-weight: 600 }
  .note { font-size: 11.5px; fill: #59636e }
  .figure { font-weight: 600; stroke: #fff; stroke-width: 6px; paint-order: stroke }
  line { stroke: #d1d9e0 }
  .twice { stroke: #59636e; stroke-dasharray: 4 3 }
  .met { fill: #3b6fd4 }
  .missed { fill: #d1752b }`;

/** How many times better than its peer each path is, on a scale that doubles at each line. */
export function renderChart(targets: Target[]): string {
  const bars = targets.flatMap((target) => {
    const { ours, against, limit } = target;
    if (!against?.isPeer) return [];
    const factor = "atMost" in limit ? against.value / ours : ours / against.value;
    return [{ target, against, factor }];
  });
  const doublings = Math.min(
    6,
    Math.ceil(Math.log2(Math.max(4, ...bars.map((bar) => bar.factor)))),
  );
  const xOf = (factor: number) =>
    Math.round(
      BARS_LEFT + (Math.min(Math.max(Math.log2(factor), 0), doublings) / doublings) * BARS_WIDTH,
    );
  const bottom = TOP + bars.length * ROW;

  const grid = Array.from({ length: doublings + 1 }, (_, step) => {
    const x = xOf(2 ** step);
    return (
      `<line x1="${x}" x2="${x}" y1="${TOP - 6}" y2="${bottom}"${step === 1 ? ' class="twice"' : ""}/>` +
      `<text x="${x}" y="${TOP - 12}" text-anchor="middle" class="note">${2 ** step}×${step === doublings ? "+" : ""}</text>`
    );
  });
  const rows = bars.map(({ target, against, factor }, index) => {
    const y = TOP + index * ROW;
    const state = isMet(target) ? "met" : "missed";
    const note = `${format(target.ours, target.unit)}; ${against.name} ${format(against.value, target.unit)}`;
    return (
      `<text x="20" y="${y + 15}">${target.what.replaceAll("`", "")}</text>` +
      `<text x="20" y="${y + 30}" class="note">${note.replaceAll("`", "")}</text>` +
      `<rect x="${BARS_LEFT}" y="${y + 8}" width="${xOf(factor) - BARS_LEFT}" height="20" rx="2" class="${state}"/>` +
      `<text x="${xOf(factor) + 8}" y="${y + 23}" class="figure">${round(factor, 2)}×${state === "met" ? "" : " missed"}</text>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 16}" role="img">`,
    "<title>Times faster or smaller than the peer</title>",
    `<style>${STYLE}</style>`,
    '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
    '<text x="20" y="32" class="title">Times faster or smaller than the peer</text>',
    ...grid,
    ...rows,
    "</svg>\n",
  ].join("\n");
}
