import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeEach, describe, expect, it } from "vitest";
import { launchChromium } from "../support/chromium.ts";
import { heldStep, startChatSite, visit } from "./chat-site.fixture.ts";
import { picture } from "./looks.fixture.ts";

const ORDER = { calls: [{ name: "order", input: { express: true } }] };
let tab: Awaited<ReturnType<typeof visit>>;

const [browser, site] = await Promise.all([launchChromium("polyfill"), startChatSite()]);
afterAll(async () => {
  await browser.close();
  site.close();
});
beforeEach(async () => {
  tab = await visit(browser, site);
});
afterEach(async () => {
  await tab.page.close();
  expect(tab.problems).toEqual([]);
});

async function start(...steps) {
  site.steps = steps;
  await tab.button("Open chat").click();
  await tab.say("Hello");
}
const ran = () => tab.page.evaluate(() => window.ran);
const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));

describe("under a strict policy with Trusted Types", () => {
  it("loads only a launcher with the page, and stays in its weight when opened", async () => {
    const loaded = () =>
      tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    async function weigh(urls) {
      const files = urls.filter((url) => new URL(url).pathname.endsWith(".js"));
      const texts = await Promise.all(files.map(async (url) => (await fetch(url)).text()));
      return texts.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length, 0);
    }
    await tab.button("Open chat").waitFor();
    const before = await loaded();
    expect(before.join()).not.toContain("mount-panel");
    expect(await weigh(before.filter((url) => url.includes("webmcp-chat")))).toBeLessThan(3_000);

    await start(ORDER, "Done.");
    await tab.button("Allow").click();
    await tab.answered("Done.");
    const later = (await loaded()).filter((url) => !before.includes(url));
    expect(later.join()).toContain("mount-panel");
    expect(await weigh(later)).toBeLessThan(63_000);
  });

  it("streams Markdown, and keeps HTML and images from loading", async () => {
    const { step, release } = heldStep(" **done** <img src=/a.png> ![b](/b.png) [c](javascript:1)");
    await start(step);
    await tab.answered("Thinking");
    release();
    await tab.answered("Thinking done <img src=/a.png> b c");
    expect(await tab.page.locator("img, a[href^=javascript]").count()).toBe(0);
    expect(await tab.page.locator("webmcp-chat[data-webmcp-ignore] strong").textContent()).toBe(
      "done",
    );
  });
});

describe("a turn", () => {
  it("runs a consequential tool only after Allow, and keeps the keyboard in the chat", async () => {
    await start(ORDER, "Denied then.", ORDER, "Placed.");
    await tab.button("Deny").click();
    await tab.answered("Denied then.");
    expect(await ran()).toEqual([]);
    await tab.say("Again");
    await tab.button("Allow").press("Enter");
    await tab.answered("Placed.");
    expect(await ran()).toEqual(["order"]);
    expect(await tab.page.locator("[part=status]").allTextContents()).toEqual(["Declined", "Done"]);
    expect(await hasFocus(tab.box)).toBe(true);
  });

  it("asks once with Allow for this chat", async () => {
    await start({ calls: [{ name: "plain" }] }, { calls: [{ name: "plain" }] }, "Both done.");
    await tab.button("Allow for this chat").click();
    await tab.answered("Both done.");
    expect(await ran()).toEqual(["plain", "plain"]);
  });

  it("stops", async () => {
    await start(heldStep().step);
    await tab.answered("Thinking");
    await tab.button("Stop").click();
    await tab.button("Stop").waitFor({ state: "hidden" });
    await tab.button("Send").waitFor();
  });

  it("offers a retry when the model fails", async () => {
    await start(() => Promise.reject(new Error("down")), "Back again.");
    await tab.button("Retry").click();
    await tab.answered("Back again.");
    expect(await tab.page.getByRole("alert").textContent()).toBe("");
  });

  it("keeps a message that is too long in the box, and says why", async () => {
    await tab.button("Open chat").click();
    await tab.say("long ".repeat(7_000));
    await expect.poll(() => tab.page.getByRole("alert").textContent()).toMatch(/long|characters/);
    expect(await tab.box.inputValue()).toHaveLength(35_000);
    expect(await tab.button("Retry").count()).toBe(0);
  });

  it("starts from ask() and from a suggestion", async () => {
    site.steps = ["First answer.", "Second answer."];
    await tab.page.locator("webmcp-chat").evaluate((chat) => {
      chat.suggestions = ["Try me"];
      chat.ask("From a button");
    });
    await tab.answered("First answer.");
    await tab.button("New chat").click();
    await tab.button("Try me").click();
    await tab.answered("Second answer.");
    expect(await tab.page.locator("[part~=user] p").allTextContents()).toEqual(["Try me"]);
  });
});

it("reopens and deletes earlier chats", async () => {
  await start("First answer.", "Second answer.");
  await tab.answered("First answer.");
  await tab.button("New chat").click();
  await tab.say("Another");
  await tab.answered("Second answer.");
  await tab.button("Earlier chats").click();
  await tab.page.getByRole("button", { name: /^Hello/ }).click();
  await tab.answered("First answer.");
  expect(await tab.page.getByText("Second answer.").count()).toBe(0);

  await tab.button("Earlier chats").click();
  await tab.button("Delete: Another").click();
  await tab.button("Delete for good").click();
  await expect.poll(() => tab.page.locator(".thread-title").allTextContents()).toEqual(["Hello"]);
});

describe("the keyboard", () => {
  it("does not send on the Enter that confirms IME text, or on Shift+Enter", async () => {
    site.steps = ["Sent."];
    await tab.button("Open chat").click();
    await tab.box.focus();
    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send("Input.imeSetComposition", {
      text: "にほん",
      selectionStart: 3,
      selectionEnd: 3,
    });
    await devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 13,
    });
    await devtools.send("Input.insertText", { text: "日本" });
    // Safari's order: the composition has ended by the time its Enter arrives.
    await devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await tab.page.keyboard.press("Shift+Enter");
    await tab.page.keyboard.type("語");
    expect(await tab.box.inputValue()).toBe("日本\n語");
    await tab.page.keyboard.press("Enter");
    await tab.answered("Sent.");
    expect(await tab.page.locator("[part~=user] p").allTextContents()).toEqual(["日本\n語"]);
  });

  it("opens into the text box, spares the page's shortcuts, and closes back to the launcher", async () => {
    await tab.button("Open chat").press("Enter");
    await expect.poll(() => hasFocus(tab.box)).toBe(true);
    await tab.page.evaluate(() => addEventListener("keydown", (event) => event.preventDefault()));
    await tab.page.keyboard.type("/s");
    expect(await tab.box.inputValue()).toBe("/s");
    await tab.page.keyboard.press("Escape");
    expect(await hasFocus(tab.button("Open chat"))).toBe(true);
  });
});

describe("after a navigation", () => {
  it("reopens with its transcript, draft and scroll position", async () => {
    await start(Array.from({ length: 300 }, (_, line) => `Paragraph number ${line}.`).join("\n\n"));
    await tab.answered("number 299.");
    await tab.box.fill("Half a thought");
    const log = tab.page.getByRole("log");
    await log.evaluate((element) => element.scrollTo(0, 1_234));
    await tab.button("Jump to latest").waitFor();

    await tab.page.goto(`${site.origin}/next`);
    await tab.answered("number 299.");
    await expect.poll(() => log.evaluate((element) => element.scrollTop)).toBe(1_234);
    expect(await tab.box.inputValue()).toBe("Half a thought");
    expect(await hasFocus(tab.box)).toBe(false);

    await tab.button("Close chat").click();
    await tab.button("Open chat").click();
    await expect.poll(() => log.evaluate((element) => element.scrollTop)).toBe(1_234);
    await tab.button("Jump to latest").click();
    await expect.poll(() => log.evaluate((element) => element.scrollTop)).toBeGreaterThan(8_000);
  });

  it("goes on behind a closed panel, and shows on the launcher that an approval waits", async () => {
    const { promise: closed, resolve } = Promise.withResolvers();
    await start(() => closed.then(() => ({ calls: [{ name: "leave" }] })), ORDER, "Placed.");
    await tab.button("Close chat").click();
    resolve();
    await tab.page.waitForURL("**/next");
    await tab.page.getByRole("status").getByText("Approval needed").waitFor();
    await tab.button("Open chat").click();
    await tab.button("Allow").click();
    await tab.answered("Placed.");
  });

  it("shows nothing, and keeps nothing, when signed out", async () => {
    await start("Private answer.");
    await tab.answered("Private answer.");
    await tab.box.fill("Private draft");
    await tab.page.context().clearCookies();
    await tab.page.reload();
    await expect.poll(() => tab.page.evaluate(() => sessionStorage.length)).toBe(0);
    expect(await tab.page.getByRole("button").count()).toBe(0);
  });

  it("drops a draft that was erased while the page lay in the back/forward cache", async () => {
    await tab.button("Open chat").click();
    await tab.box.fill("Private draft");
    await tab.page.evaluate(() => {
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
      sessionStorage.clear();
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    });
    expect(await tab.box.inputValue()).toBe("");
  });

  it("shows the next user nothing of the first", async () => {
    await start("Private answer.");
    await tab.answered("Private answer.");
    await tab.box.fill("Private draft");
    await tab.signIn("admin");
    await tab.page.reload();
    await tab.button("Open chat").click();
    await tab.page.getByText("How can I help?").waitFor();
    expect(await tab.box.inputValue()).toBe("");
  });
});

// Each runs in the page, opens a modal, and leaves `closeModal` behind.
const MODALS = {
  "a dialog element": () => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.append(document.createElement("input"));
    Object.assign(dialog.style, { transform: "scale(1)", overflow: "hidden" });
    dialog.showModal();
    // The usual way to close on a click on the backdrop.
    dialog.onclick = ({ clientX }) =>
      clientX > dialog.getBoundingClientRect().right && dialog.close();
    window.closeModal = () => dialog.close();
  },
  "a dialog in a shadow root": () => {
    const host = document.body.appendChild(document.createElement("div"));
    const dialog = host
      .attachShadow({ mode: "open" })
      .appendChild(document.createElement("dialog"));
    dialog.append(document.createElement("input"));
    dialog.showModal();
    window.closeModal = () => host.remove();
  },
  "a library's dialog, with the rest of the page inert": () => {
    const others = [...document.body.children];
    const dialog = document.body.appendChild(document.createElement("div"));
    dialog.role = "dialog";
    dialog.appendChild(document.createElement("input")).focus();
    for (const other of others) other.inert = true;
    window.closeModal = () => {
      for (const other of others) other.inert = false;
      dialog.hidden = true;
    };
  },
};

it.each(Object.entries(MODALS))(
  "keeps Allow, Deny and Stop usable over %s",
  async (name, openModal) => {
    await tab.page
      .locator("webmcp-chat")
      .evaluate((chat) => chat.style.setProperty("--webmcp-accent", "green"));
    await start(ORDER, ORDER, heldStep().step, "Home again.");
    await tab.button("Deny").waitFor();
    await tab.page.evaluate(openModal);
    await tab.page.locator("webmcp-chat-portal[data-webmcp-ignore]").waitFor({ state: "attached" });
    await picture(tab.page, `modal-${name.length}`);
    await tab.button("Deny").click();
    await tab.page.getByText("Declined").waitFor();
    const avatar = tab.page.locator("[part=avatar]");
    expect(await avatar.evaluate((element) => getComputedStyle(element).backgroundColor)).toBe(
      "rgb(0, 128, 0)",
    );
    await tab.button("Allow").press("Enter");
    await tab.answered("Thinking");
    await tab.button("Stop").click();
    await tab.button("Stop").waitFor({ state: "hidden" });
    expect(await ran()).toEqual(["order"]);
    await tab.page.locator("input").fill("The page's modal still works");

    await tab.page.evaluate(() => window.closeModal());
    await tab.page.locator("webmcp-chat").getByRole("textbox").waitFor();
    await tab.say("Back");
    await tab.answered("Home again.");
  },
);
