import { nameText } from "../dom/name-text.ts";
import { attribute, closest, get, isTag, matches, query, queryAll, rootOf } from "../dom/native.ts";
import type { Labeler } from "../fields/labels.ts";
import { nearbyText } from "../fields/nearby-text.ts";
import { wordsOf } from "../text/fold.ts";
import { speaksOfSecret } from "./secret-wording.ts";
import { wasPassword } from "./shown-passwords.ts";

const SECRET_MARK = /\b(cc-number|cc-csc|one-time-code|current-password)\b/i;
// Many sites put "new-password" on address fields and comboboxes, only to turn autofill off.
const ORDINARY_NAME =
  /addr|street|city|zip|post|state|country|phone|mail|name|company|search|date/i;
const ORDINARY_LABEL =
  /^(enter )?(your )?(e ?mail( address)?|user ?name|(mobile |phone )+number|phone|name( on card)?|mm yy(yy)?)$|^search\b/;
const PLAIN_MARK = /\b(email|username|postal-code|cc-name|cc-exp)/i;
const BARE_CODE = /^(enter )?(the |your )?(code|token|codigo|codice|kod|код)$/;
const BARE_PART = /^(code|number|no|new|current|confirm|)$|\b(digits?|part|block)\b/;
const NAMING = ["name", "id", "placeholder", "aria-label", "title", "data-stripe"];

/** Whether a text field's own markup says that it holds a secret. */
export function isMarkedSecret(field: Element): boolean {
  return isDeclaredSecret(field) || (canHoldSecret(field) && namesOf(field).some(speaksOfSecret));
}

function isDeclaredSecret(field: Element): boolean {
  const autocomplete = attribute(field, "autocomplete") ?? "";
  return (
    matches(field, "[type=password]") ||
    wasPassword(field) ||
    SECRET_MARK.test(autocomplete) ||
    (/new-password/i.test(autocomplete) &&
      !matches(field, "[role=combobox]") &&
      !namesOf(field).some((name) => ORDINARY_NAME.test(name)))
  );
}

function namesOf(field: Element): string[] {
  // A field's name and id are often the same.
  return [...new Set(NAMING.map((name) => attribute(field, name) ?? ""))];
}

/** An ordinary field beside a secret, such as the "Email" named `password_reset[email]`. */
function isPlainlyOrdinary(field: Element, labeler: Labeler): boolean {
  const label = wordsOf(labeler.explicit(field) || (attribute(field, "placeholder") ?? ""));
  // In India, a "PIN code" is the postal code.
  if (/^pin ?code$/.test(label)) {
    const form = closest(field, "form");
    return !!form && !!query(form, "[name*=city i],[name*=state i]");
  }
  return (
    ORDINARY_LABEL.test(label) &&
    namesOf(field).every((name) => ORDINARY_NAME.test(name) || !speaksOfSecret(name))
  );
}

/** Whether a text field is for a secret, by its markup, its label or what stands around it. */
export function isSecretField(field: Element, labeler: Labeler): boolean {
  if (isDeclaredSecret(field)) return true;
  if (!canHoldSecret(field) || isPlainlyOrdinary(field, labeler)) return false;
  if (namesOf(field).some(speaksOfSecret)) return true;
  // An input component keeps the name and the type on its host.
  const root = rootOf(field);
  if (
    root instanceof ShadowRoot &&
    matches(root.host, "[type],[name]") &&
    isMarkedSecret(root.host)
  )
    return true;
  const explicit = labeler.explicit(field);
  const label = explicit || labeler.ofControl(field);
  return (
    speaksOfSecret(label) ||
    (!explicit && speaksOfSecret(nearbyText(field))) ||
    isSecretInContext(field, label) ||
    /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security")) ||
    (isTag(field, "input") && (hasShowToggle(field) || isOneOfCodeBoxes(field)))
  );
}

/** A bare "Code" or "Number" is a secret if it takes a few digits, or if its group says so. */
function isSecretInContext(field: Element, label: string): boolean {
  const words = () => wordsOf(label || (attribute(field, "name") ?? ""));
  const isNumeric =
    matches(field, "[inputmode=numeric],[maxlength='6']") ||
    (isTag(field, "input") && /^\d{6}$/.test(field.value));
  if (isNumeric && BARE_CODE.test(words())) return true;
  const group = closest(field, "fieldset,[role=group]");
  if (!group || !BARE_PART.test(words())) return false;
  const legend = query(group, "legend");
  return speaksOfSecret(
    `${attribute(group, "aria-label") ?? (legend ? nameText(legend) : "")} ${label}`,
  );
}

function canHoldSecret(field: Element): boolean {
  return (
    (!isTag(field, "input") || /^(text|tel|number|search)$/.test(field.type)) &&
    !PLAIN_MARK.test(attribute(field, "autocomplete") ?? "")
  );
}

function hasShowToggle(field: HTMLInputElement): boolean {
  const next = field.nextElementSibling;
  const toggle = next && [next, ...queryAll(next, "button")].find((e) => matches(e, "button"));
  return (
    !!toggle &&
    matches(toggle, "[type=button]") &&
    /\b(hide|show|toggle) password/i.test(`${toggle.ariaLabel} ${toggle.textContent}`)
  );
}

/** A code typed one character a box, or a card number typed four digits a box. */
function isOneOfCodeBoxes(field: HTMLInputElement): boolean {
  const size = field.maxLength;
  if (size !== 1 && size !== 4) return false;
  const parent = field.parentElement;
  const group =
    parent && get(parent, "childElementCount") < 3 ? get(parent, "parentElement") : parent;
  if (!group || get(group, "childElementCount") > 16) return false;
  const boxes = queryAll(group, `input[maxlength="${size}"]`).length;
  return boxes >= 4 && boxes <= (size === 1 ? 10 : 4);
}
