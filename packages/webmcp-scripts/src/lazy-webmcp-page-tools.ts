import { registerLazyPageTools } from "@x/page-tools/lazy";
import { readPageConfig } from "@x/webmcp-browser";

if (readPageConfig()?.pageTools !== false) registerLazyPageTools();
