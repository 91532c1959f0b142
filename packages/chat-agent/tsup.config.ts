import { library } from "../../tsup.base.ts";

export default library({
  index: "src/index.ts",
  sqlite: "src/store/sqlite-store.ts",
  redis: "src/store/redis-store.ts",
  testing: "src/testing/index.ts",
});
