import { ToolError } from "@x/webmcp-core";
import { escapeRegExp } from "../text/escape-regexp.ts";
import { wordsOf } from "../text/fold.ts";

// Patterns over folded words: lower case, no accents, and spaces for punctuation.
const SIGN_OUT =
  /(log|sign)out(all|user|now)?\b|^(slo|salir|sair|esci)$|\b((do|user)?(log|sign) ?(me )?(out|off)|end ?session|sessions? (destroy|delete|end)|abmeld(en|ung)|ausloggen|uitloggen|afmelden|deconne(xion|cter)|cerrar ?sesion|(terminar|encerrar) sessao|wyloguj|logga ut)\b/;
const ABOUT_IT = /^(how|why|what|when|cannot|can t|como|comment|wie) /;
// What the user searches for is no command, but Drupal's `?q=user/logout` is.
const SEARCH = /[?&](q|s|query|search|term|keywords?)=((?!%2f)[^&/])*(?=&|$)/gi;

export function refusal(reason: string): ToolError {
  return new ToolError(`${reason} Call page_list_links for the addresses that this page offers.`);
}

/** Reads a path or a full address on `origin`, and refuses anything else. */
export function readAddress(input: unknown, origin: string, maxLength: number): URL {
  const text = typeof input === "string" ? input.trim() : "";
  if (text.length > maxLength) throw refusal(`The address is over ${maxLength} characters.`);
  if (!/^(\/|https?:\/\/)/i.test(text)) {
    throw refusal('Give a path that starts with "/", or a full address on this site.');
  }
  const url = URL.parse(text, origin);
  // A router would take a path that starts with two slashes for another host.
  if (url?.origin !== origin || url.username || url.password || url.pathname.startsWith("//")) {
    throw refusal(`Only pages on ${origin} can be opened.`);
  }
  return url;
}

function decode(text: string): string {
  // Twice, for a proxy that decodes before the server does. Bad escapes must not stop the rest.
  const once = (part: string) => new URLSearchParams(`=${part.replaceAll("&", "%26")}`).get("");
  return once(once(text) ?? "") ?? "";
}

/** A path as the most lenient server reads it: decoded, in lower case, with single slashes. */
export function lenientPath(path: string): string {
  const segments: string[] = [];
  for (const segment of decode(path).toLowerCase().split(/[/\\]/)) {
    const name = segment.replace(/;.*/s, "");
    if (name === "..") segments.pop();
    else if (name && name !== ".") segments.push(name);
  }
  return `/${segments.join("/")}`;
}

/** The route of a single-page app that keeps it after `#`. */
export function hashRoute(url: URL): string {
  return /^#!?(\/[^?]*)/.exec(url.hash)?.[1] ?? "";
}

export function speaksOfSignOut(text: string): boolean {
  return [text, text.toLowerCase()]
    .map(wordsOf)
    .some((words) => SIGN_OUT.test(words) && !ABOUT_IT.test(words));
}

export function isSignOut(url: URL): boolean {
  // On any other page, "#logout" is a place in the text.
  const route = url.pathname === "/" ? url.hash : hashRoute(url);
  return [url.pathname, url.search.replace(SEARCH, ""), route]
    .flatMap((part) =>
      decode(part)
        .replace(/\b(sessions?|sign|log)\//gi, "$1 ")
        .split(/[/\\&=.]/),
    )
    .some(speaksOfSignOut);
}

export function isDenied(url: URL, denyPaths: readonly string[]): boolean {
  const paths = [url.pathname, hashRoute(url) || url.pathname].map(lenientPath);
  return denyPaths.some((denied) => {
    const prefix = escapeRegExp(lenientPath(denied)).replaceAll("\\*", ".*");
    const pattern = new RegExp(prefix === "/" ? "^/" : `^${prefix}(?![\\w-])`, "s");
    return paths.some((path) => pattern.test(path) || pattern.test(`${path}/`));
  });
}
