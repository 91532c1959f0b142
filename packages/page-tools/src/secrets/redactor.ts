import { cutText } from "@x/webmcp-core";
import { innerRoot } from "../dom/flat-tree.ts";
import { get, isTag } from "../dom/native.ts";
import { searchPage } from "../dom/search-page.ts";
import { EDITABLE } from "../fields/controls.ts";
import { createLabeler } from "../fields/labels.ts";
import { escapeRegExp } from "../text/escape-regexp.ts";
import { tidy } from "../text/tidy.ts";
import { MASK, maskCardNumbers } from "./card-numbers.ts";
import { isMarkedSecret, isSecretField } from "./secret-field.ts";
import { ANTIFORGERY, speaksOfSecret } from "./secret-wording.ts";
import { watchPasswords } from "./shown-passwords.ts";
import { maskStatedSecrets } from "./stated-secrets.ts";

// Shorter secrets turn up in ordinary text by chance, and masking them there would give them away.
const DISTINCTIVE_LENGTH = 6;
// Labels are costly, and a page with more filled fields than this is a data grid.
const MAX_LABEL_CHECKS = 200;
const SOURCES = `input:not([type=hidden],[type=checkbox],[type=radio],[type=submit],[type=button]),textarea,[role=textbox],${EDITABLE},iframe`;

/**
 * Pages repeat what is typed into them: in a card preview, an error, a link. A redactor masks card
 * numbers, and the values of the secret fields in the page and in each root that it has learned.
 */
export function createRedactor() {
  const labeler = createLabeler();
  const roots = new Set<Node>();
  const distinctive = new Set<string>();
  const short = new Set<string>();
  let pattern: RegExp | undefined;
  let labelChecks = 0;

  function add(value: string) {
    if (value.length < DISTINCTIVE_LENGTH) return void short.add(value);
    const digits = /^[\d -]{1,40}$/.test(value) && value.match(/\d/g);
    if (digits) {
      distinctive.add(`(?<!\\d)${digits.join("[ -]?")}(?!\\d)`);
      // A card preview draws each group of four on its own.
      if (digits.length > 12)
        for (const group of digits.join("").match(/.{4}/g) ?? []) short.add(group);
    } else {
      const start = cutText(value, 500).toWellFormed();
      const inQuery = new URLSearchParams({ "": start }).toString().slice(1);
      for (const form of [start, inQuery, encodeURIComponent(start)]) {
        distinctive.add(escapeRegExp(form));
      }
    }
    pattern = undefined;
  }

  function learn(root: Document | ShadowRoot | null) {
    if (!root || roots.has(root)) return;
    roots.add(root);
    watchPasswords(root);
    for (const field of searchPage(root, SOURCES)) {
      if (isTag(field, "iframe")) learn(innerRoot(field));
      const isNative = isTag(field, "input") || isTag(field, "textarea");
      const value = tidy(isNative ? field.value : get(field, "textContent"));
      if (value.length < 3) continue;
      const isSecret =
        labelChecks++ < MAX_LABEL_CHECKS ? isSecretField(field, labeler) : isMarkedSecret(field);
      if (isSecret) add(value);
    }
  }

  /** Masks what is a secret wherever it stands. */
  function value(original: string): string {
    const masked = maskCardNumbers(original);
    if (distinctive.size === 0) return masked;
    pattern ??= new RegExp([...distinctive].sort((a, b) => b.length - a.length).join("|"), "g");
    return masked.replace(pattern, MASK);
  }

  /** Also masks a short code that stands alone, or in text that is about a secret. */
  function text(original: string, isAboutSecret = false): string {
    let masked = maskStatedSecrets(value(original));
    for (const code of short) {
      if (!masked.includes(code)) continue;
      if (isAboutSecret || masked === code || speaksOfSecret(masked)) {
        masked = masked.replace(new RegExp(`(?<!\\w)${escapeRegExp(code)}(?!\\w)`, "g"), MASK);
      }
    }
    return masked;
  }

  /** An address without the secrets that a form or a sign-in left in it. */
  function url(href: string): string {
    const masked = href.replace(/([?&#])([^?=&#]+)=[^?&#]+/g, (pair, mark, name) =>
      speaksOfSecret(name) || ANTIFORGERY.test(name) || /^(access|id|refresh)_token$/.test(name)
        ? `${mark}${name}=${MASK}`
        : pair,
    );
    // The origin is no secret, even if a password happens to be part of it.
    const [, scheme = "", host = "", rest = masked] =
      /^(\w+:\/\/)(?:[^/]*@)?([^/]*)(.*)/.exec(masked) ?? [];
    return scheme + host + value(rest);
  }

  learn(document);
  return { learn, value, text, url };
}

export type Redactor = ReturnType<typeof createRedactor>;
