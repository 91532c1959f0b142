import { focusedElement, IGNORED } from "../../dom/flat-tree.ts";
import { attribute, get, matches, queryAll, windowOf } from "../../dom/native.ts";
import { wait } from "../../dom/wait.ts";
import type { Field } from "../field.ts";
import { signalChange } from "../user-events.ts";
import { toText } from "../values/given.ts";

const drawnText = (element: HTMLElement) => get(element, "innerText");

/** A rich-text editor, or an ARIA widget that shows a value and offers no way to type one. */
export function editableField(editor: HTMLElement): Field {
  function read() {
    let text =
      attribute(editor, "aria-valuetext") ??
      attribute(editor, "aria-valuenow") ??
      drawnText(editor);
    for (const ignored of queryAll(editor, IGNORED) as HTMLElement[]) {
      text = text.replace(drawnText(ignored), "");
    }
    // `innerText` puts an empty line between paragraphs, which nobody typed.
    const breaks = matches(editor, ":has(>p)") ? /\n\n/g : /\n/g;
    return text.replace(breaks, "\n").replaceAll("\xa0", " ").trim();
  }

  return {
    element: editor,
    type: editor.isContentEditable ? "contenteditable" : (attribute(editor, "role") ?? ""),
    isTyped: true,
    isReadOnly: !editor.isContentEditable,
    read,
    async write(value) {
      const wanted = toText(value).trim();
      const before = read();
      const markup = [...editor.childNodes].map((node) => node.cloneNode(true));
      const hasOwnModel = !(await replaceContent(editor, wanted));
      async function undo() {
        if (hasOwnModel) await replaceContent(editor, before);
        else {
          editor.replaceChildren(...markup);
          signalChange(editor);
        }
      }
      return { wanted, undo };
    },
  };
}

/** Types over the content. Answers whether the browser made the edit, and not the editor. */
async function replaceContent(editor: HTMLElement, text: string): Promise<boolean> {
  const focused = focusedElement() as HTMLElement | null;
  editor.focus({ preventScroll: true });
  windowOf(editor).getSelection()?.selectAllChildren(editor);
  // Editors follow the selection through an event that comes later.
  await wait(20);
  const isNative = focusedElement() === editor && replaceSelection(editor, text);
  await wait(0);
  editor.blur();
  focused?.focus({ preventScroll: true });
  return isNative;
}

/** As typing does: an editor with its own model takes the first event, and others watch the DOM. */
function replaceSelection(editor: HTMLElement, data: string): boolean {
  const inputType = data ? "insertText" : "deleteContentBackward";
  const init = { bubbles: true, cancelable: true, composed: true, inputType, data };
  if (!editor.dispatchEvent(new InputEvent("beforeinput", init))) return false;
  const owner = editor.ownerDocument;
  return get(owner, "execCommand").call(owner, data ? "insertText" : "delete", false, data);
}
