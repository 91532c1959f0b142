/** A computed colour. One that is not given as `rgb()` has no channels, and goes by its text. */
export interface Color {
  text: string;
  channels: number[];
  alpha: number;
}

const NEAREST_SEEN = 8;
const MAX_KNOWN = 500;
// A page has few colours, and asks for them thousands of times.
const known = new Map<string, Color>();

export function readColor(text: string): Color {
  let color = known.get(text);
  if (!color) {
    const channels = /^rgba?\((\d+), (\d+), (\d+)/.exec(text)?.slice(1).map(Number) ?? [];
    const alpha = Number(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(text)?.[1] ?? 1);
    color = { text, channels, alpha };
    if (known.size < MAX_KNOWN) known.set(text, color);
  }
  return color;
}

export function looksAlike(a: Color, b: Color, within = NEAREST_SEEN): boolean {
  return a.channels.length > 0
    ? a.channels.every((channel, n) => Math.abs(channel - Number(b.channels[n])) < within)
    : a.text === b.text;
}
