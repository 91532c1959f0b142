export const MARKDOWN_STYLES = `
.assistant { line-height: 1.55; }
.assistant > * + *, .assistant blockquote > * + * { margin-top: 10px; }
.assistant li + li, .assistant li > * + * { margin-top: 4px; }
.assistant h3 { font-size: 1.14em; font-weight: 650; line-height: 1.3; }
.assistant h3.minor { font-size: 1em; }
.assistant > * + h3 { margin-top: 16px; }
.assistant strong { font-weight: 620; }
.assistant a { color: var(--_accent); text-underline-offset: 2px; }
.assistant ul, .assistant ol { padding-inline-start: 24px; }
.assistant ol:has(> :nth-child(10)) { padding-inline-start: 36px; }
.assistant li::marker { color: var(--_muted); }
.assistant [data-task="open"] { list-style-type: "☐  "; }
.assistant [data-task="done"] { list-style-type: "☑  "; }
.assistant blockquote { margin-inline: 0; margin-bottom: 0; padding-inline-start: 12px; border-inline-start: 3px solid var(--_border); color: var(--_muted); }
.assistant blockquote:first-child { margin-top: 0; }
.assistant hr { margin-block: 14px; border: 0; border-top: 1px solid var(--_border); }
.assistant .source { white-space: pre-wrap; }
.assistant :not(pre) > code { padding: 1px 5px; border-radius: 5px; background: var(--_subtle); box-shadow: inset 0 0 0 1px var(--_border); unicode-bidi: plaintext; }
.assistant pre, .table { overflow-x: auto; border: 1px solid var(--_border); border-radius: calc(var(--_radius) * 0.6); }
.assistant pre { padding: 10px 12px; background: var(--_subtle); tab-size: 2; }
.assistant pre span { display: block; }
table { min-width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: 6px 12px; text-align: start; vertical-align: top; }
thead { background: var(--_subtle); }
th { font-weight: 600; }
tbody td { border-top: 1px solid var(--_border); }
table .center { text-align: center; }
table .right { text-align: end; }
`;
