/** Orders text by code unit, so that every machine sorts alike. Absent text comes first. */
export function compareText(a = "", b = ""): number {
  return Number(a > b) - Number(a < b);
}
