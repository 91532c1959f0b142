import { Chat } from "./chat.tsx";
import { Intro, Page, type PageContext } from "./layout.tsx";

export function SupportPage({ context }: { context: PageContext }) {
  return (
    <Page context={context} title="Support" ownChat>
      <Intro title="Support">
        <p>The same chat, inline, with a profile that starts with the server's tools only.</p>
      </Intro>
      <div class="support">
        <Chat profile="support" modelLabel={context.modelLabel} inline />
      </div>
    </Page>
  );
}
