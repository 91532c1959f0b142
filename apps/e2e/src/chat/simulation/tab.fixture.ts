// The client's core, without the browser's globals, which two tabs in one process cannot share.
import { createConversation } from "../../../../../packages/chat-widget/src/client/conversation.ts";
import {
  createJournal,
  inheritRecord,
} from "../../../../../packages/chat-widget/src/client/journal.ts";
import { PAGE_TOOLS, runTool } from "./referee.fixture.ts";

/** A tab that runs the real client. `storage` is what a duplicated tab starts with. */
export function openTab(world, referee, sendRun, storage = undefined) {
  let leave;
  const tab = {
    chat: undefined,
    isLoaded: false,
    /** A crash leaves no mark. */
    async reload({ crash = false } = {}) {
      if (!tab.isLoaded) return;
      leave(crash);
      await world.sleep(500);
      if (!tab.isClosed) load();
    },
    duplicate: () => openTab(world, referee, sendRun, storage),
    close() {
      tab.isClosed = true;
      if (tab.isLoaded) leave(false);
    },
  };

  function load() {
    let isLeaving = false;
    function write(record) {
      storage = JSON.stringify(record);
      return true;
    }
    const journal = createJournal(inheritRecord(storage && JSON.parse(storage)), { write });
    const pageAgent = {
      listTools: async () => PAGE_TOOLS,
      settled: () => (isLeaving ? new Promise(() => {}) : world.sleep(30)),
      callTool({ name }, input, options) {
        if (name === "page_navigate") {
          isLeaving = true;
          world.sleep(800).then(() => tab.chat === chat && tab.reload());
        }
        return runTool(world, referee, name, input, options);
      },
    };
    const chat = createConversation({
      journal,
      sendRun,
      profile: "default",
      approvals: true,
      isResuming: true,
      pageAgent: () => pageAgent,
      onChange() {},
    });
    leave = (crash) => {
      tab.isLoaded = false;
      chat.close();
      if (crash) journal.detach();
      else journal.handOver();
    };
    Object.assign(tab, { chat, isLoaded: true });
    chat.start();
  }

  load();
  return tab;
}
