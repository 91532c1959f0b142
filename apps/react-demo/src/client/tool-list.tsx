import { createPageAgent } from "@x/webmcp-browser";
import { useEffect, useState } from "react";

/** Shows the tools coming and going with the route. */
export function ToolList() {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    const agent = createPageAgent();
    const read = async () => setNames((await agent.listTools()).map(({ name }) => name));
    void read();
    return agent.subscribe(read);
  }, []);

  return (
    <aside aria-labelledby="tools-heading" data-webmcp-ignore="">
      <h2 id="tools-heading">Tools on this page</h2>
      <ul className="tools">
        {names.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </aside>
  );
}
