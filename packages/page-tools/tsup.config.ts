import { library } from "../../tsup.base.ts";

export default library({
  index: "src/index.ts",
  lazy: "src/lazy.ts",
  react: "src/react.ts",
  "get-info": "src/tools/get-info.ts",
  "read-content": "src/tools/read-content.ts",
  "find-text": "src/tools/find-text.ts",
  "list-links": "src/tools/list-links.ts",
  navigate: "src/tools/navigate.ts",
  "list-form-fields": "src/tools/list-form-fields.ts",
  "set-form-field": "src/tools/set-form-field.ts",
  "fill-form": "src/tools/fill-form.ts",
});
