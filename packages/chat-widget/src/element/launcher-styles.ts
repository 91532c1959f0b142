export const LAUNCHER_STYLES = `
:host{display:contents}
:host([inline]){display:block;height:560px}
.root{position:fixed;z-index:var(--webmcp-z-index,2147483000);inset:auto;bottom:var(--_offset);inset-inline-end:var(--_offset);--_offset:var(--webmcp-offset,20px);display:flex;align-items:center;gap:10px}
:host([inline]) .root{position:static;height:100%}
[part=launcher]{display:grid;place-items:center;width:56px;height:56px;border:1px solid #0000;border-radius:50%;background:var(--_accent);color:var(--_on-accent);box-shadow:0 6px 20px #0004;transition:scale .15s}
[part=launcher]:hover{scale:1.06}
[part=launcher] svg{width:26px;height:26px}
[part=badge]:not(:empty){padding:7px 14px;border-radius:20px;background:#fde7b0;color:#4d2c00;font-weight:600;cursor:pointer;box-shadow:0 4px 14px #0003}
@media print{.root{display:none}}
`;
