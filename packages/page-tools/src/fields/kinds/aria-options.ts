import { flatClosest, IGNORED } from "../../dom/flat-tree.ts";
import { nameText } from "../../dom/name-text.ts";
import { attribute, queryAll } from "../../dom/native.ts";
import { isDisabled } from "../controls.ts";

export const MULTIPLE = "[aria-multiselectable=true]";

/** Options are known by their text, since ARIA gives them no value. */
export function optionsIn(lists: ParentNode[]) {
  return lists
    .flatMap((list) => queryAll(list, "[role=option],.ant-select-item-option"))
    .filter((option) => !isDisabled(option) && !flatClosest(option, IGNORED))
    .map((option) => {
      const text = attribute(option, "aria-label") || nameText(option);
      return { option, text, value: text };
    });
}
