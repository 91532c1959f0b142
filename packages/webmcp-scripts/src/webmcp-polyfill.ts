import { installPolyfill } from "@x/webmcp-browser/polyfill";

installPolyfill();
