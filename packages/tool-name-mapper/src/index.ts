export { toFunctionName } from "./function-name.ts";
export { createNameMap, type NameMap, type NameMapOptions } from "./name-map.ts";
