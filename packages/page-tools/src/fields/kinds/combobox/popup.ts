import { flatClosest, focusedElement } from "../../../dom/flat-tree.ts";
import { closest, contains, get, matches, query, referenced, rootOf } from "../../../dom/native.ts";
import { wait } from "../../../dom/wait.ts";
import { createSight } from "../../../sight/sight.ts";
import { press, pressEscape, pressSlowly } from "../../user-events.ts";
import { matchChoices } from "../../values/given.ts";
import { MULTIPLE, optionsIn } from "../aria-options.ts";

export const POLL_MS = 30;
const DIALOG = "dialog,[popover],[role=dialog],[role=alertdialog],[aria-modal=true]";

/** Ant Design names a hidden list for screen readers, and draws the real one beside it. */
export function popupsOf(box: Element): Element[] {
  const popups = ["aria-controls", "aria-owns"]
    .flatMap((name) => referenced(box, name))
    .map((popup) => closest(popup, "[class*=ant-select-dropdown]") ?? popup);
  return [...new Set(popups)];
}

/** The list that a box opens. Create it before the box is touched. */
export function createPopup(box: Element, timeoutMs: number) {
  const isOpen = () => matches(box, "[aria-expanded=true]");
  const earlier = new Set<Element>();
  for (const { option } of offered()) earlier.add(option);

  /** The options on show. A box that does not name its popup gets those that it has just opened. */
  function offered() {
    const popups = popupsOf(box);
    const { isShown } = createSight();
    return optionsIn(popups.length > 0 ? popups : [rootOf(box)]).filter(
      ({ option }) => isShown(option) && (popups.length > 0 || !earlier.has(option)),
    );
  }

  async function open() {
    if (isOpen()) return;
    // A user clicks the widget that is drawn around an unseen input.
    const wrapper = matches(box, "input") && !createSight().isShown(box) && box.parentElement;
    await pressSlowly(wrapper || box, POLL_MS);
  }

  return {
    open,
    isMultiple: () =>
      popupsOf(box).some((popup) => matches(popup, MULTIPLE) || query(popup, MULTIPLE)),

    /** Waits for the option that `text` names. `isFiltered` says that the text has been typed. */
    async find(text: string, isFiltered: boolean) {
      const deadline = Date.now() + timeoutMs;
      let options = offered();
      for (let polls = 0; text && Date.now() < deadline; polls++) {
        await wait(POLL_MS);
        options = offered();
        if (matchChoices(text, options).length > 0) break;
        // Some boxes open on a click and not on typing.
        if (isFiltered && polls === 3) await open();
        if (!isFiltered && options[0]) scrollOn(options[0].option);
      }
      return { options, match: matchChoices(text, options)[0] };
    },

    async close() {
      if (!isOpen()) return;
      const focused = focusedElement();
      const isInside = focused && popupsOf(box).some((popup) => contains(popup, focused));
      // Unless the list has the keyboard, Escape also closes a dialog, and the form in it is lost.
      if (isInside || !flatClosest(box, DIALOG)) pressEscape(isInside ? focused : box);
      // An input's list closes when it is left.
      else if (!matches(box, "input")) press(box);
      await wait(POLL_MS);
    },
  };
}

/** A long list draws only the options in view, so it is paged through, and then from the top. */
function scrollOn(option: Element): void {
  let pane = get(option, "parentElement");
  for (let level = 0; pane && level < 4 && !matches(pane, "body"); level++) {
    const { scrollTop, clientHeight, scrollHeight } = pane;
    if (scrollHeight > clientHeight * 2 && getComputedStyle(pane).overflowY !== "visible") {
      const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
      pane.scrollTo({ top: isAtEnd ? 0 : scrollTop + clientHeight, behavior: "instant" });
      return;
    }
    pane = pane.parentElement;
  }
}
