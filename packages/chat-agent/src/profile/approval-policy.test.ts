import { expect, test } from "vitest";
import { CONSEQUENTIAL, calls, READ, setUp, tool, WRITE } from "../chat.fixture.ts";

const reviews = tool("reviews", { ...READ, untrustedContentHint: true });
const ok = async () => ({ status: "ok", text: "fine" });

/** Why the chat asks about one call, or what else becomes of it. */
async function fate(target, { onServer, afterReviews, ...profile } = {}) {
  const chat = setUp([...(afterReviews ? [calls("reviews")] : []), calls(target.name), "Done."], {
    page: onServer ? [] : [target],
    server: [[reviews, ok], ...(onServer ? [[target, ok]] : [])],
    profile,
  });
  const { interrupts, pending } = await chat.say("go");
  if (interrupts[0]) return interrupts[0].metadata.webmcp.approval.reason;
  return pending[0] || chat.results().at(-1) === "fine"
    ? "runs"
    : chat.results().at(-1).split(":")[0];
}

test.each([
  [tool("t", CONSEQUENTIAL), {}, "consequential"],
  [tool("t", { ...READ, ...CONSEQUENTIAL }), {}, "consequential"],
  [tool("t", undefined, { declarative: true }), { allowPageWrites: true }, "consequential"],
  [tool("t", WRITE, { hintsDropped: true }), {}, "consequential"],
  [tool("t", READ, { hintsDropped: true }), {}, "runs"],
  [tool("t", CONSEQUENTIAL), { allowConsequentialPageTools: true }, "runs"],
  [
    tool("t", CONSEQUENTIAL),
    { allowConsequentialPageTools: true, onServer: true },
    "consequential",
  ],
  [tool("t", READ), { afterReviews: true }, "runs"],
  [tool("t"), {}, "unverified"],
  [tool("t", {}), {}, "unverified"],
  [tool("t"), { onServer: true }, "runs"],
  [tool("t", WRITE), {}, "runs"],
  [tool("t", WRITE), { afterReviews: true }, "unverified"],
  [tool("t", WRITE), { afterReviews: true, onServer: true }, "unverified"],
  [tool("t", WRITE), { afterReviews: true, allowPageWrites: true }, "runs"],
  [tool("t", READ), { allowPageTools: undefined }, "not-run"],
  [tool("t", READ), { approve: () => "ask" }, "policy"],
  [tool("t", READ), { approve: async () => "deny" }, "refused"],
  [tool("t", CONSEQUENTIAL), { approve: () => "allow" }, "runs"],
  [tool("t", CONSEQUENTIAL), { approve: () => undefined }, "consequential"],
  [tool("t", READ), { approve: () => false }, "refused"],
  [tool("t", READ), { approve: () => Promise.reject(new Error("down")) }, "refused"],
])("case %#: %j under %j", async (target, options, expected) => {
  expect(await fate(target, options)).toBe(expected);
});

test("Allow for this chat covers its whole row, and never a consequential tool", async () => {
  const page = [tool("a"), tool("b"), tool("pay", CONSEQUENTIAL)];
  const chat = setUp([calls("a", "b"), calls("b", "pay"), calls("pay")], { page });
  const forChat = { approved: true, forChat: true };
  const { pending } = await chat.answer((await chat.say("go")).interrupts[0], forChat);
  await chat.report(pending[0], "done");
  const { interrupts } = await chat.report(pending[1], "done");
  expect(interrupts.map(({ metadata }) => metadata.webmcp.name)).toEqual(["pay"]);
  await chat.answer(interrupts[0], forChat);
  expect((await chat.say("again")).interrupts).toHaveLength(1);
});

test("a client that cannot ask is not offered consequential page tools, unless allowed", async () => {
  const page = [tool("bare"), tool("pay", CONSEQUENTIAL)];
  const offered = (chat) => chat.model.requests[0].tools.map(({ name }) => name);
  const strict = setUp([calls("bare"), "No."], { page });
  await strict.say("go", { approvals: false });
  expect(offered(strict)).toEqual(["bare"]);
  expect(strict.results()[0]).toMatch(/^refused/);
  const lenient = setUp(["Hi."], { page, profile: { allowConsequentialPageTools: true } });
  await lenient.say("go", { approvals: false });
  expect(offered(lenient)).toEqual(["bare", "pay"]);
});
