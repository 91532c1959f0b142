import { Brand, Document } from "./layout.tsx";

export function ErrorPage({ status, message }: { status: number; message: string }) {
  return (
    <Document title={`Error ${status}`}>
      <main class="problem">
        <Brand />
        <p class="eyebrow">Error {status}</p>
        <h1>{message}</h1>
        <a href="/">Back to the shop</a>
      </main>
    </Document>
  );
}
