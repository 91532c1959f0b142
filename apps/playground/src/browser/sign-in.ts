// The demo has no passwords, so an agent that cannot click may choose a role as well.
void document.modelContext?.registerTool({
  name: "demo.sign_in",
  title: "Sign in",
  description: "Signs in to the demo shop. The shop then opens, with tools of its own.",
  inputSchema: {
    type: "object",
    properties: { role: { type: "string", enum: ["shopper", "admin"] } },
    required: ["role"],
  },
  annotations: { readOnlyHint: false },
  execute({ role }) {
    const buttons = document.querySelectorAll<HTMLButtonElement>("button[name=role]");
    const button = [...buttons].find(({ value }) => value === role);
    if (!button) throw new Error('The role is "shopper" or "admin".');
    button.click();
    return `Signing in as ${role}.`;
  },
});
