export type * from "./agent/page-agent-port.ts";
