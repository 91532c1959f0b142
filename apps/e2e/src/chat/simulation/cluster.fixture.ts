import { createChatAgent } from "@x/chat-agent";
import { runTool, SERVER_TOOLS } from "./referee.fixture.ts";

const never = () => new Promise(() => {});
const overWire = (value) => JSON.parse(JSON.stringify(value));

/** Two real engines on one store, behind a bad network. `sendRun` is the client's transport. */
export function createCluster(world, referee, store) {
  const nodes = [startNode(), startNode()];

  function startNode() {
    const node = { isDead: false, lines: new Set() };

    // A node can die, or stall past its lease, on either side of any store operation.
    async function hazard() {
      if (world.fault("crash", 0.002)) crash(node);
      if (world.fault("stall", 0.001)) await world.sleep(8_000);
      if (node.isDead) await never();
      if (world.fault("store error", 0.0005)) throw new Error("The store is unreachable.");
    }
    const remote =
      (operation) =>
      async (...args) => {
        await world.sleep(5);
        await hazard();
        const result = await operation(...args);
        await hazard();
        return result;
      };
    async function commit(head, ...rest) {
      const isStored = await store.commit(head, ...rest);
      if (isStored) referee.storeHolds(head);
      return isStored;
    }

    node.agent = createChatAgent({
      store: {
        readHead: remote(store.readHead),
        readLog: remote(store.readLog),
        commit: remote(commit),
      },
      leaseMs: 4_000,
      profiles: {
        default: {
          model: referee.model,
          tools: "exposed",
          allowPageTools: true,
          toolCallTimeoutMs: 5_000,
          approvalTimeoutMs: 30_000,
          maxSteps: 100,
        },
      },
    });
    node.tools = SERVER_TOOLS.map((descriptor) => ({
      descriptor,
      call: (input, options) => runTool(world, referee, descriptor.name, input, options),
    }));
    return node;
  }

  function crash(node) {
    if (node.isDead) return;
    node.isDead = true;
    for (const cut of node.lines) cut();
    nodes[nodes.indexOf(node)] = startNode();
  }

  function serve(node, input, emit, disconnected) {
    return node.agent.run({
      user: { id: "user" },
      input: overWire(input),
      serverTools: async () => node.tools,
      emit,
      disconnected,
      onError: ({ message }) => /unreachable/.test(message) || referee.violations.push(message),
    });
  }

  return (input, { signal, onEvents }) =>
    new Promise((resolve, reject) => {
      const line = new AbortController();
      const cut = () => line.abort();
      line.signal.addEventListener("abort", () => reject(new Error("The line was cut.")));
      signal.addEventListener("abort", cut);
      if (world.fault("lost request", 0.02)) return world.sleep(500).then(cut);
      if (world.fault("duplicate frame", 0.03)) {
        world
          .sleep(3_000)
          .then(() => serve(world.pick(nodes), input, () => {}, AbortSignal.abort()));
      }

      let delivered = Promise.resolve();
      function emit(event) {
        delivered = delivered.then(async () => {
          if (event.type.startsWith("RUN")) await world.sleep(30);
          if (world.fault("lost frame", 0.003)) cut();
          if (line.signal.aborted) return;
          onEvents([overWire(event)]);
          if (event.type === "RUN_FINISHED" || event.type === "RUN_ERROR") resolve();
        });
      }
      world.sleep(30).then(() => {
        const node = world.pick(nodes);
        node.lines.add(cut);
        serve(node, input, emit, line.signal).then(() => node.lines.delete(cut));
      });
    });
}
