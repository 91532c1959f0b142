export const PANEL_STYLES = `
.root:has(.panel:not([hidden])) { gap: 0; }
.panel {
  display: flex; flex-direction: column; overflow: hidden; outline: 0;
  width: min(var(--webmcp-width, 400px), 100vw - 2 * var(--_offset));
  height: min(var(--webmcp-height, 640px), 100dvh - 2 * var(--_offset));
  background: var(--_surface); border: 1px solid var(--_border); border-radius: var(--_radius);
  box-shadow: 0 24px 56px -12px #0a0a2040, 0 2px 8px #0a0a2012;
}
:host([inline]) .panel { width: 100%; height: 100%; box-shadow: none; }

.header {
  display: flex; align-items: center; gap: 2px; min-height: 60px;
  padding-block: 8px; padding-inline: 16px 10px; border-bottom: 1px solid var(--_border);
}
.avatar {
  display: grid; place-items: center; flex: none; width: 34px; height: 34px; margin-inline-end: 8px;
  border-radius: 50%; background: var(--_accent); color: var(--_on-accent);
}
.titles { flex: 1; min-width: 0; line-height: 1.3; }
.titles > *, .thread-title { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.titles h2 { font-size: 15px; font-weight: 600; }
.icon-button {
  display: grid; place-items: center; flex: none; width: 34px; height: 34px;
  border-radius: 9px; color: var(--_muted);
}
.icon-button:hover { background: var(--_subtle); color: var(--_text); }
.icon-button[aria-pressed="true"] { background: var(--_tint); color: var(--_accent); }

.welcome, .history { flex: 1; min-height: 0; overflow-y: auto; overscroll-behavior: contain; }
.welcome { display: flex; flex-direction: column; gap: 8px; padding: 24px 16px 16px; }
.welcome h3 { margin: auto 4px 0; font-size: 22px; font-weight: 650; line-height: 1.2; letter-spacing: -0.02em; }
.welcome p { margin: -2px 4px 12px; color: var(--_muted); text-wrap: pretty; }
.welcome p:last-child { margin-bottom: auto; }
.welcome:not(:has(button)) { text-align: center; }
.suggestion {
  align-self: flex-start; padding: 7px 14px; text-align: start; overflow-wrap: anywhere;
  border: 1px solid transparent; border-radius: calc(var(--_radius) * 1.125);
  background: var(--_tint); color: color-mix(in srgb, var(--_accent) 75%, var(--_text)); font-weight: 500;
}
.suggestion:hover { border-color: var(--_accent); }

.history { padding: 16px 8px; }
.history h3 { padding: 0 12px 6px; outline: 0; font-size: 12.5px; font-weight: 600; color: var(--_muted); }
.history li { display: flex; align-items: center; padding-inline-end: 6px; border-radius: var(--_inner-radius); }
.history li:hover, .history li:has([aria-current]) { background: var(--_subtle); }
.thread { display: grid; flex: 1; min-width: 0; padding: 9px 12px; border-radius: inherit; text-align: start; }
.thread-title { font-weight: 500; }
.danger { color: var(--_danger); padding-inline: 12px; }
.history-message { display: grid; justify-items: center; gap: 12px; padding: 48px 16px; color: var(--_muted); }

.notice {
  display: flex; align-items: center; gap: 10px; margin: 0 16px 8px; padding: 8px 12px;
  border-radius: var(--_inner-radius); font-size: 13px; color: var(--_warning);
  background: color-mix(in srgb, currentColor 9%, var(--_surface));
}
.notice.error { color: var(--_danger); }
.notice p { flex: 1; text-wrap: pretty; overflow-wrap: anywhere; }
.notice .action { min-height: 30px; padding: 3px 12px; margin-inline-end: -4px; }
.reconnecting svg { animation: spin 1s linear infinite; }
@keyframes spin { to { rotate: 1turn; } }

.composer {
  display: flex; align-items: flex-end; gap: 6px; margin: 0 16px 16px; padding: 6px;
  border: 1px solid color-mix(in srgb, var(--_muted) 25%, var(--_border));
  border-radius: calc(var(--_radius) * 1.5);
}
.composer:has(textarea:focus) {
  border-color: var(--_accent);
  box-shadow: 0 0 0 3px color-mix(in srgb, var(--_accent) 16%, transparent);
}
.composer:has(:disabled) { background: var(--_subtle); }
textarea {
  flex: 1; min-width: 0; max-height: 152px; margin: 0; padding-block: 6px; padding-inline: 10px 0;
  field-sizing: content; resize: none; border: 0; background: none;
  font: inherit; line-height: 22px; color: inherit;
}
textarea:focus-visible { outline-color: transparent; }
.round { display: grid; place-items: center; flex: none; width: 34px; height: 34px; border-radius: 50%; }
.round svg { stroke-width: 2.2; }
.round[aria-disabled="true"] { background: var(--_subtle); color: var(--_muted); cursor: default; }
.stop { background: var(--_text); color: var(--_surface); }
.stop svg { fill: currentColor; stroke-width: 4; }

@media (max-width: 520px), (max-height: 420px) {
  :host(:not([inline])) .panel {
    position: fixed; inset: 0; width: auto; height: auto; border: 0; border-radius: 0;
    padding-block: env(safe-area-inset-top) env(safe-area-inset-bottom);
  }
  .panel { font-size: 15px; }
}
@media (pointer: coarse) {
  .suggestion { padding-block: 10px; }
  .icon-button, .round { width: 42px; height: 42px; }
  .action { min-height: 44px; }
  textarea { font-size: 16px; padding-block: 10px; }
}
`;
