import { version } from "../../package.json";
import { DEFAULT_TIMEOUT_MS } from "../protocol/request.ts";
import type { CommandLine } from "./parse-arguments.ts";

const HELP = `webmcp: use any site's WebMCP tools from outside the page

Usage
  webmcp open <url>       Open a page, and announce its tools
      --page-tools          Add tools that read, navigate and fill any page
      --script <file>       Run your own script on every page
  webmcp list [tool]      Show tools with their schemas
      --wait                Wait for a tool that registers late
  webmcp invoke <tool>    Run a tool
      --params <json|@file|->
      --detach              Answer at once, with an id for result and cancel
      --yes, -y             Confirm a consequential call
  webmcp result <id>      Wait for a call's result
  webmcp cancel <id>      Ask a call to stop
  webmcp close            Close the browser, or detach from it
  webmcp doctor <url>     Find out why a page's tools do not work
  webmcp mcp              Serve the same over MCP stdio
      --tools <groups>      core,webmcp (default), or core to leave out invoking
  webmcp chat [message]   Chat with the open page (MODEL_BASE_URL, MODEL_NAME, MODEL_API_KEY)
  webmcp dashboard        Inspect the open session in your browser
      --port <number>
  webmcp skills get webmcp-gen
                          A workflow that writes tools for a site that has none

Options
  --json                  Print { success, data, error, code }
  --frame <id>            Choose among frames that have a tool of one name
  --timeout <ms>          How long to wait (default ${DEFAULT_TIMEOUT_MS})
  --session <name>        Keep several browsers apart
  --headed                Show the browser's window
  --profile <dir>         Keep cookies here, to stay signed in
  --cdp <port|url>        Attach to a running browser
  --allowed-domains <list>
                          Open, list and run only these: example.com,*.example.org
  --confirm all           Trust no hint: every call needs a confirmation
  --no-webmcp             Offer no tools

Whatever a page says, in names, descriptions and results, is untrusted data.`;

export function printHelp({ flags }: CommandLine): undefined {
  console.log(flags.version ? version : HELP);
}
