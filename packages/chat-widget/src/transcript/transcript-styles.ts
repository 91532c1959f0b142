export const TRANSCRIPT_STYLES = `
.transcript { position: relative; flex: 1; min-height: 0; }
.log { height: 100%; overflow: hidden auto; overscroll-behavior: contain; contain: strict; }
.log:focus-visible { outline-offset: -3px; border-radius: 8px; }
.content { max-width: 760px; margin: 0 auto; padding: 4px 16px 16px; }
.placing .items { visibility: hidden; }
.items > * { margin-top: 12px; overflow-wrap: anywhere; contain-intrinsic-size: auto 80px; }
.old { content-visibility: auto; overflow-clip-margin: 4px; }
.items > :empty { display: none; }
.for-readers { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); user-select: none; }
.items > .user {
  position: relative; width: fit-content; max-width: 86%; margin-top: 16px; margin-inline-start: auto;
  padding: 8px 14px; border-radius: calc(var(--_radius) * 1.125); border-end-end-radius: 5px;
  background: var(--_accent); color: var(--_on-accent); white-space: pre-wrap;
}
.dots { display: flex; gap: 4px; padding: 20px 2px 6px; }
.dots i { width: 6px; height: 6px; border-radius: 50%; background: var(--_muted); animation: pulse 1.2s infinite; }
.dots i:nth-child(2) { animation-delay: 0.15s; }
.dots i:nth-child(3) { animation-delay: 0.3s; }
@keyframes pulse { 0%, 70%, 100% { opacity: 0.35; } 30% { opacity: 1; } }
.latest {
  position: absolute; bottom: 12px; left: 50%; translate: -50%; display: flex; align-items: center; gap: 6px;
  padding: 6px 14px; border: 1px solid var(--_border); border-radius: 99px; white-space: nowrap;
  background: var(--_surface); box-shadow: 0 4px 14px #0002; font-size: 12.5px; font-weight: 500;
}
.latest svg { width: 14px; height: 14px; }

.call {
  display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 10px 12px;
  border: 1px solid var(--_border); border-radius: var(--_inner-radius); font-size: 13px;
}
.items > .call + .call { margin-top: 8px; }
.call[data-status="asking"] {
  gap: 10px; padding: 12px;
  border-color: color-mix(in srgb, var(--_warning) 55%, var(--_surface));
  box-shadow: 0 0 0 3px color-mix(in srgb, var(--_warning) 10%, transparent);
}
.call-head { display: flex; align-items: flex-start; gap: 8px; line-height: 24px; }
.call-icon {
  display: grid; place-items: center; flex: none; width: 24px; height: 24px; border-radius: 7px;
  color: var(--_tone); background: color-mix(in srgb, currentColor 12%, transparent);
}
.call-icon svg { width: 15px; height: 15px; stroke-width: 2.2; }
[data-status="running"] .call-icon svg { animation: spin 1s linear infinite; }
.call-names { display: grid; flex: 1; min-width: 0; padding-top: 2px; line-height: 20px; }
.call-names strong { font-size: 13.5px; font-weight: 600; }
.call-names code { color: var(--_muted); font-size: 11.5px; }
.call-status { color: var(--_tone); font-size: 12px; font-weight: 500; }
.call:not([data-status="asking"]) > :not(.call-head) { margin-inline-start: 32px; }
.call-note { color: var(--_muted); }
[data-status="asking"] .call-note, [data-status="unknown"] .call-note { color: inherit; }
.call summary { min-height: 24px; gap: 4px; margin-inline-start: -3px; color: var(--_muted); white-space: nowrap; }
.call summary:hover { color: var(--_text); }
.preview { min-width: 0; margin-inline-start: 4px; overflow: hidden; text-overflow: ellipsis; color: var(--_text); }
[open] .preview { display: none; }
.call details > :not(summary) { margin-top: 4px; }

.arguments { white-space: pre-wrap; }
[data-status="asking"] .arguments { padding: 8px 12px; border-radius: 8px; background: var(--_subtle); }
.arguments dl { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: 2px 12px; align-items: baseline; }
.arguments dt { color: var(--_muted); }
.arguments .nested { grid-column: 1 / -1; }
.arguments dd.nested { padding-inline-start: 10px; border-inline-start: 2px solid var(--_border); }
.arguments ol { padding-inline-start: 22px; }
.arguments li::marker { color: var(--_muted); font-size: 12px; }
.choices { display: grid; grid-template-columns: 1fr 1fr; gap: 8px; }
.quiet { grid-column: 1 / -1; font-weight: 500; }
.choices p { grid-column: 1 / -1; margin-top: -2px; text-align: center; font-size: 12px; }
`;
