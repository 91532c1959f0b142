/** The same JSON value without half characters, which every provider refuses. */
export function wellFormed<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  // `JSON.stringify` writes a surrogate as an escape only when it stands alone.
  if (!text.includes("\\ud")) return value;
  return JSON.parse(
    text.replace(/\\\\|\\ud[89a-f]../g, (match) => (match === "\\\\" ? match : "\ufffd")),
  );
}
