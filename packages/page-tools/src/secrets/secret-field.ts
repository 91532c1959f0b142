import { attribute, get, isTag, matches, queryAll } from "../dom/native.ts";
import type { Labeler } from "../fields/labels.ts";
import { nearbyText } from "../fields/nearby-text.ts";
import { speaksOfSecret } from "./secret-wording.ts";
import { wasPassword } from "./shown-passwords.ts";

const SECRET_MARK = /\b(cc-number|cc-csc|one-time-code|current-password)\b/i;
// Many sites put "new-password" on address fields, only to turn autofill off.
const ORDINARY_NAME =
  /addr|street|city|zip|post|state|country|phone|mail|name|company|search|date/i;
const PLAIN_MARK = /\b(email|username|postal-code|cc-name|cc-exp)/i;
const NAMING = ["name", "id", "placeholder", "aria-label", "title", "data-stripe"];

/** Whether a text field's own markup says that it holds a secret. */
export function isMarkedSecret(field: Element): boolean {
  const autocomplete = attribute(field, "autocomplete") ?? "";
  return (
    matches(field, "[type=password]") ||
    wasPassword(field) ||
    SECRET_MARK.test(autocomplete) ||
    (/new-password/i.test(autocomplete) &&
      !NAMING.some((name) => ORDINARY_NAME.test(attribute(field, name) ?? ""))) ||
    (canHoldSecret(field) && NAMING.some((name) => speaksOfSecret(attribute(field, name))))
  );
}

/** Whether a text field is for a secret, by its markup, its label or what stands around it. */
export function isSecretField(field: Element, labeler: Labeler): boolean {
  if (isMarkedSecret(field)) return true;
  if (!canHoldSecret(field)) return false;
  return (
    speaksOfSecret(labeler.explicit(field) || nearbyText(field)) ||
    /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security")) ||
    (isTag(field, "input") && (hasShowToggle(field) || isOneOfCodeBoxes(field)))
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
