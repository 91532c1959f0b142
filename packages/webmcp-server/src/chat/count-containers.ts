/** How many objects and arrays a JSON text opens, without building any of them. */
export function countContainers(json: string): number {
  let count = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === "\\") at++;
    else if (char === '"') inString = !inString;
    else if (!inString && (char === "[" || char === "{")) count++;
  }
  return count;
}
