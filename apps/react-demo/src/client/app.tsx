import { WebMcpChat } from "@x/chat-widget/react";
import { usePageTools } from "@x/page-tools/react";
import { WebMcpProvider } from "@x/webmcp-browser/react";
import { Navigate, NavLink, Route, Routes, useNavigate } from "react-router";
import type { Session } from "../daybook.ts";
import { ProfilePage } from "./profile-page.tsx";
import { TasksPage } from "./tasks-page.tsx";
import { ToolList } from "./tool-list.tsx";
import { type Update, useSession } from "./use-session.ts";

const SUGGESTIONS = [
  'Add the task "Buy stamps"',
  "Mark task T-1 as done",
  "Open my profile and set the city to Lisbon",
  "What is my progress?",
];

export function App() {
  const { session, problem, update, signIn, signOut } = useSession();
  return (
    <WebMcpProvider userId={session?.userId}>
      <header>
        <strong>Daybook</strong>
        {session && (
          <>
            <nav>
              <NavLink to="/tasks">Tasks</NavLink>
              <NavLink to="/profile">Profile</NavLink>
            </nav>
            <button type="button" onClick={signOut}>
              Sign out
            </button>
          </>
        )}
      </header>
      {problem && <p role="alert">{problem}</p>}
      {session && <SignedIn key={session.userId} session={session} update={update} />}
      {session === null && (
        <main>
          <h1>A to-do app that agents can use</h1>
          <p>Each route offers its own WebMCP tools, and the chat runs them as you.</p>
          <button type="button" className="primary" onClick={signIn}>
            Sign in
          </button>
        </main>
      )}
      <WebMcpChat heading="Assistant" modelLabel={session?.modelLabel} suggestions={SUGGESTIONS} />
    </WebMcpProvider>
  );
}

function SignedIn({ session: { daybook }, update }: { session: Session; update: Update }) {
  usePageTools({ navigate: useNavigate() });
  return (
    <>
      <main>
        <Routes>
          <Route path="/tasks" element={<TasksPage tasks={daybook.tasks} update={update} />} />
          <Route
            path="/profile"
            element={<ProfilePage saved={daybook.profile} update={update} />}
          />
          <Route path="*" element={<Navigate to="/tasks" replace />} />
        </Routes>
      </main>
      <ToolList />
    </>
  );
}
