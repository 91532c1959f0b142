export const INSPECTOR_STYLES = `
:host { display: block; }
.root {
  display: flex; flex-direction: column; box-sizing: border-box; height: 100%; max-height: inherit;
  overflow: hidden; background: var(--_surface);
  border: 1px solid var(--_border); border-radius: var(--_radius);
}
.header { display: flex; flex-wrap: wrap; align-items: center; gap: 10px 8px; padding: 14px 16px; }
h2 { font-size: 15px; font-weight: 600; }
[part="runtime"] { margin-inline-start: auto; --_tone: var(--_accent); }
[data-runtime="native"], .readOnly { --_tone: var(--_success); }
[data-runtime="missing"], .consequential { --_tone: var(--_danger); }
.untrusted, .hintsDropped, .declarative { --_tone: var(--_warning); }
.writes { --_tone: var(--_accent); }

input, select, textarea {
  width: 100%; min-height: 34px; margin: 0; padding: 5px 10px; font: inherit; color: inherit;
  border: 1px solid color-mix(in srgb, var(--_muted) 25%, var(--_border));
  border-radius: calc(var(--_radius) * 0.5); background: var(--_surface);
}
textarea { max-height: 260px; padding-block: 7px; font: 12.5px/1.55 var(--_mono); field-sizing: content; resize: vertical; }
:is(input, select, textarea):focus-visible { outline-offset: -1px; }
[aria-invalid] { border-color: var(--_danger); box-shadow: 0 0 0 1px var(--_danger); }

.tools { min-height: 0; overflow-y: auto; list-style: none; }
.tools > li, .list-note:not(:empty) { border-top: 1px solid var(--_border); }
.list-note:not(:empty) { padding: 32px 16px; text-align: center; color: var(--_muted); overflow-wrap: anywhere; }
li > details > summary { align-items: flex-start; gap: 8px; padding: 10px 16px 10px; padding-inline-start: 12px; }
li > details:not([open]) > summary:hover { background: var(--_subtle); }
li > details > summary > svg { margin-top: 3px; }
.tool-line { display: flex; flex: 1; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 2px 8px; min-width: 0; overflow-wrap: anywhere; }
.tool-name { font-size: 13px; font-weight: 600; }
.chips { display: flex; flex-wrap: wrap; gap: 4px; }
.gist { width: 100%; }
details:not([open]) .gist { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

.tool-body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; padding-block: 0 14px; padding-inline: 34px 16px; font-size: 13px; overflow-wrap: anywhere; }
.fields > *, label.field { margin-bottom: 10px; }
.field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 3px; }
fieldset { min-width: 0; margin: 0; padding: 4px 12px 2px; border: 1px solid var(--_border); border-radius: 10px; }
.actions { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; margin-top: 2px; }
.actions .action { min-height: 32px; padding-block: 4px; }
.action[aria-disabled="true"] { opacity: 0.6; cursor: progress; }
.mode { min-height: 32px; margin-inline-start: auto; color: var(--_accent); font-size: 12.5px; }
.mode:hover { text-decoration: underline; }
.result:not(:empty) { display: grid; justify-items: start; gap: 6px; margin-top: 10px; }
.result .output { width: 100%; }
.result .muted { margin-inline: 8px; }
.caution { color: var(--_warning); }
.facts { display: grid; grid-template-columns: auto 1fr; gap: 0 10px; margin-top: 4px; font-size: 12.5px; }
.facts:empty { display: none; }
.facts dt { color: var(--_muted); }
[part="schema"] summary { min-height: 24px; gap: 3px; margin-inline-start: -3px; }
@media (pointer: coarse) { input, select, textarea { font-size: 16px; } }
`;
