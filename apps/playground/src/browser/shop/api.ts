const csrfToken = document.querySelector<HTMLMetaElement>("meta[name=csrf-token]")?.content ?? "";

/** Calls the shop's API as the signed-in user, and rejects with the server's own explanation. */
export async function api<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const response = await fetch(`/api/shop${path}`, {
    method,
    headers: { "content-type": "application/json", "x-csrf-token": csrfToken },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}
