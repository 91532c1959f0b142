import { library } from "../../tsup.base.ts";

export default library({
  index: "src/index.ts",
  polyfill: "src/polyfill.ts",
  react: "src/react.ts",
  // Not a subpath. In a file of its own, the agent drops out of bundles that only register tools.
  "page-agent": "src/agent/create-page-agent.ts",
});
