/** What the chat's panel and the inspector have in common. */
export const CONTROL_STYLES = `
.root {
  --_surface: var(--webmcp-surface, light-dark(#fff, #1a1b21));
  --_text: var(--webmcp-text, light-dark(#1a1b25, #ececf1));
  --_muted: var(--webmcp-muted, light-dark(#5d6070, #a4a7b5));
  --_border: var(--webmcp-border, light-dark(#e3e4ea, #33353f));
  --_radius: var(--webmcp-radius, 16px);
  --_subtle: color-mix(in srgb, var(--_text) 4.5%, var(--_surface));
  --_tint: color-mix(in srgb, var(--_accent) 10%, var(--_surface));
  --_success: var(--webmcp-success, light-dark(#116b3a, #6fd69b));
  --_warning: var(--webmcp-warning, light-dark(#874d00, #f3c06b));
  --_danger: var(--webmcp-danger, light-dark(#b3261e, #ff9d94));
  --_mono: var(--webmcp-mono-font, ui-monospace, SFMono-Regular, Menlo, Consolas, monospace);
  --_inner-radius: calc(var(--_radius) * 0.75);
  color: var(--_text);
}
* { scrollbar-width: thin; scrollbar-color: var(--_border) transparent; }
h2, h3, p, pre, dl, dd, ul, ol { margin: 0; padding: 0; }
code, pre { font: 12.5px/1.55 var(--_mono); }
::placeholder { color: var(--_muted); opacity: 1; }
button { transition: background-color 0.12s, border-color 0.12s; }
.muted { color: var(--_muted); font-size: 12.5px; }
.action {
  min-height: 36px; padding: 6px 16px; font-weight: 600; font-size: 13.5px;
  border: 1px solid var(--_border); border-radius: calc(var(--_radius) * 0.55);
  background: var(--_surface); color: var(--_text);
}
.action:hover { background: var(--_subtle); }
.primary { background: var(--_accent); border-color: transparent; color: var(--_on-accent); }
.primary:hover { background: color-mix(in srgb, var(--_accent) 86%, var(--_text)); }
.chip {
  padding: 1px 8px; border-radius: 99px; font-size: 11.5px; font-weight: 500;
  color: var(--_tone, var(--_muted));
  background: color-mix(in srgb, currentColor 10%, var(--_surface));
}
[data-status] { --_tone: var(--_muted); }
[data-status="running"] { --_tone: var(--_accent); }
[data-status="ok"] { --_tone: var(--_success); }
[data-status="asking"], [data-status="unknown"] { --_tone: var(--_warning); }
[data-status="failed"], [data-status="invalid"] { --_tone: var(--_danger); }
summary { display: flex; align-items: center; gap: 6px; cursor: pointer; list-style: none; }
summary::-webkit-details-marker { display: none; }
summary:focus-visible { outline-offset: -2px; border-radius: 8px; }
summary > svg { width: 14px; height: 14px; color: var(--_muted); transition: rotate 0.15s; }
summary:dir(rtl) > svg { scale: -1 1; }
[open] > summary > svg { rotate: 90deg; }
[open] > summary:dir(rtl) > svg { rotate: -90deg; }
.output {
  max-height: 260px; overflow: auto; padding: 8px 10px; border-radius: 8px;
  background: var(--_subtle); white-space: pre-wrap; overflow-wrap: anywhere;
}
.unseen {
  margin: 0 1px; padding: 0 3px; border: 1px dashed; border-radius: 4px;
  color: var(--_danger); font: 11px var(--_mono); direction: ltr; unicode-bidi: isolate;
}
@media (prefers-reduced-motion: reduce) {
  * { animation: none !important; transition: none !important; }
}
`;
