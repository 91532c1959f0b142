import { registerPageTools } from "@x/page-tools";
import { readPageConfig } from "@x/webmcp-browser";

if (readPageConfig()?.pageTools !== false) registerPageTools();
