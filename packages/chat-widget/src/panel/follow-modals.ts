import type { PanelContext } from "../element/chat-element-port.ts";

const MODAL = "dialog:modal, [aria-modal=true]";
const DIALOG = "[role=dialog], [role=alertdialog]";
const THEME_PROPERTY = /--webmcp-[a-z-]+/g;
const PAGE_EVENTS = ["focusin", "toggle", "transitionend"];

/**
 * Keeps the chat usable while the page shows a modal. All that lies outside one is inert, even in
 * the top layer, or is fenced off by a focus trap. So the chat's content moves into a portal
 * inside the modal, and back when it closes. The element itself stays where its framework put it.
 */
export function followModals({ host, shadow, root }: PanelContext, onMove: () => void) {
  let isWanted = false;
  let modal: Element | undefined;
  let portal: HTMLElement | undefined;
  // A modal that closes or is removed shrinks to nothing, whichever library made it.
  const sizes = new ResizeObserver(() => check());
  // Libraries that leave out `aria-modal` mark the rest of the page instead.
  const marks = new MutationObserver(() => check());

  function findModal(): Element | undefined {
    const isFencedOff = host.closest("[inert], [aria-hidden=true]");
    const selector = isFencedOff ? `${MODAL}, ${DIALOG}` : MODAL;
    const isShownModal = (element: Element) =>
      element.matches(selector) &&
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest("[aria-hidden=true]") &&
      !root.contains(element);
    // The topmost modal holds the focus, which also leads to one inside a shadow root.
    const found =
      [...ancestors(focusedElement())].find(isShownModal) ??
      [...document.querySelectorAll(selector), ...(modal ? [modal] : [])].findLast(isShownModal);
    return found && ![...ancestors(host)].includes(found) ? found : undefined;
  }

  function createPortal() {
    const element = document.createElement("webmcp-chat-portal");
    element.setAttribute("data-webmcp-ignore", "");
    element.setAttribute("theme", host.getAttribute("theme") ?? "");
    const hostStyle = getComputedStyle(host);
    element.dir = hostStyle.direction;
    const sheets = [...shadow.adoptedStyleSheets];
    const css = sheets.flatMap((sheet) => Array.from(sheet.cssRules, (rule) => rule.cssText));
    for (const name of new Set(css.join().match(THEME_PROPERTY))) {
      element.style.setProperty(name, hostStyle.getPropertyValue(name));
    }
    // A modal would take these for clicks outside its box, and close.
    for (const type of ["click", "mousedown"]) {
      element.addEventListener(type, (event) => event.stopPropagation());
    }
    element.attachShadow({ mode: "open" }).adoptedStyleSheets = sheets;
    return element;
  }

  function check() {
    const next = isWanted && !host.hidden ? findModal() : undefined;
    if (next === modal && portal?.isConnected !== false) return;
    const focused = root.querySelector<HTMLElement>(":focus");
    modal = next;
    sizes.disconnect();
    portal?.remove();
    portal = next?.appendChild(createPortal());
    (portal?.shadowRoot ?? shadow).append(root);
    // The top layer frees the chat from the modal's transform and clipping.
    root.popover = next ? "manual" : null;
    if (next) {
      root.showPopover();
      sizes.observe(next);
    }
    focused?.focus({ preventScroll: true });
    onMove();
  }

  // The page's own handlers, and a click that moved the focus, finish before anything moves.
  let isCheckDue = false;
  function checkSoon({ type, target }: Event) {
    // A dialog that closed and opened again now lies above the chat in the top layer.
    if (type === "toggle" && target === modal) portal?.remove();
    if (isCheckDue) return;
    isCheckDue = true;
    setTimeout(() => {
      isCheckDue = false;
      check();
    }, 50);
  }

  return {
    setWanted(wanted: boolean) {
      if (wanted === isWanted) return;
      isWanted = wanted;
      marks.disconnect();
      for (const type of PAGE_EVENTS) {
        if (wanted) document.addEventListener(type, checkSoon, true);
        else document.removeEventListener(type, checkSoon, true);
      }
      for (const element of wanted ? ancestors(host) : []) {
        marks.observe(element, { attributeFilter: ["inert", "aria-hidden"] });
      }
      check();
    },
  };
}

function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** The element and those around it as they are rendered, through slots and shadow roots. */
function* ancestors(start: Element | null): Generator<Element> {
  let node: Node | null = start;
  while (node) {
    if (node instanceof Element) yield node;
    node =
      node instanceof ShadowRoot ? node.host : ((node as Element).assignedSlot ?? node.parentNode);
  }
}
