/**
 * The theme, and the reset that keeps the page's styles out. The reset sits on `.root` because a
 * page's `*` rule outranks `:host`. Sizes are in px because `rem` follows the page.
 */
export const BASE_STYLES = `
:host([hidden]),[hidden]{display:none!important}
.root{all:initial;display:block;color-scheme:light dark;
--_accent:var(--webmcp-accent,light-dark(#4f46e5,#a5a8ff));
--_on-accent:var(--webmcp-on-accent,light-dark(#fff,#14142b));
font:14px/1.5 var(--webmcp-font,Inter,system-ui,sans-serif)}
:host([theme=light]) .root{color-scheme:light}
:host([theme=dark]) .root{color-scheme:dark}
*{box-sizing:border-box}
button{font:inherit;color:inherit;background:none;border:0;padding:0;cursor:pointer}
:focus-visible{outline:2px solid var(--_accent);outline-offset:2px}
svg{width:18px;height:18px;flex:none;fill:none;stroke:currentColor;stroke-width:1.8;stroke-linecap:round;stroke-linejoin:round}
`;
