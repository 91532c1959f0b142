const warned = new Set<string>();

/** Every run meets the same bad tools again, and a developer needs to read about them once. */
export function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(`[webmcp] ${message}`);
  warned.add(message);
}
