import { expect, it } from "vitest";
import { pointerSteps } from "./json-pointer.ts";

it.each([
  ["", []],
  ["#/$defs/a", ["$defs", "a"]],
  ["/a~1b//m~0n/~01", ["a/b", "", "m~n", "~1"]],
])("reads %j", (pointer, steps) => {
  expect(pointerSteps(pointer)).toEqual(steps);
});
