import { library } from "../../tsup.base.ts";

export default library({
  index: "src/index.ts",
  client: "src/client/index.ts",
  inspector: "src/inspector/index.ts",
  react: "src/react/index.ts",
});
