import { flatClosest, IGNORED, pageRoot } from "../dom/flat-tree.ts";
import { findModal } from "../dom/modal.ts";
import { contains, rootOf } from "../dom/native.ts";
import { searchPage } from "../dom/search-page.ts";
import type { Settings } from "../options.ts";
import { createRedactor } from "../secrets/redactor.ts";
import { createLegibilityCheck } from "../sight/legibility.ts";
import { createSight } from "../sight/sight.ts";
import type { Block } from "./blocks.ts";
import { wrapsContent } from "./content-form.ts";
import { rootLook } from "./readable.ts";
import { tableBlocks } from "./table-blocks.ts";
import { textBlocks } from "./text-blocks.ts";

const MAIN = "main,[role=main]";

/** The page's content in reading order: an open modal dialog, then the main region or the body. */
export function* pageBlocks(settings: Settings): Generator<Block, void> {
  const sight = createSight();
  const redactor = createRedactor();
  const modal = findModal(sight);
  const main = searchPage(document, MAIN).find(sight.isShown) ?? pageRoot();
  for (const root of modal && contains(modal, main) ? [modal] : [modal, main]) {
    if (!root || flatClosest(root, IGNORED)) continue;
    redactor.learn(rootOf(root));
    const reading = {
      settings,
      redactor,
      modal: root === modal ? undefined : modal,
      isLegible: createLegibilityCheck(),
      wrapsContent: (form: Element) => wrapsContent(form, root),
    };
    yield* textBlocks(rootLook(root), reading, tableBlocks);
  }
}
