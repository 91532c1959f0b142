import { times, words } from "./prose.ts";

const html = (count: number, create: (index: number) => string) => times(count, create).join("");

function menu(links: number): string {
  return `<nav><ul>${html(links, (n) => `<li><a href="/go/${n}">${words(2, n)} ${n}</a>`)}</ul></nav>`;
}

function table(rows: number): string {
  const head = "<tr><th>Order<th>Item<th>Placed<th>Status<th>Total";
  const row = (n: number) =>
    `<tr><td><a href="/orders/${n}">A-${n}</a><td>${words(3, n)}<td>2026-03-${10 + (n % 19)}` +
    `<td>${n % 3 ? "Shipped" : "Open"}<td>${n % 500}.99`;
  return `<table><thead>${head}<tbody>${html(rows, row)}</table>`;
}

export function tablePage(rows: number): string {
  return `<!doctype html><title>Orders</title><main><h1>Orders</h1>${table(rows)}</main>`;
}

/** Text fields, with a select, a checkbox and a text area among each ten. */
export function formPage(fields: number): string {
  const control = (n: number) => {
    const names = `id="field-${n}" name="field-${n}"`;
    if (n % 10 === 7) return `<select ${names}><option>Open<option>Shipped<option>Late</select>`;
    if (n % 10 === 8) return `<input ${names} type="checkbox">`;
    return n % 10 === 9
      ? `<textarea ${names}></textarea>`
      : `<input ${names} value="${words(2, n)}">`;
  };
  const field = (n: number) =>
    `<div><label for="field-${n}">Detail ${n}</label>${control(n)}</div>`;
  return `<!doctype html><title>Account</title><main><form>${html(fields, field)}</form></main>`;
}

/** An article between menus, with links, lists and tables in it. */
export function articlePage(sections: number): string {
  const paragraph = (n: number) =>
    `<p>${words(30, n)}, <a href="/terms/${n}">${words(2, n)}</a> <em>${words(25, n + 1)}</em>.`;
  const section = (n: number) =>
    `<section><h2>${words(4, n)}</h2>${html(3, (p) => paragraph(n * 3 + p))}` +
    `<ul>${html(4, (item) => `<li>${words(8, n + item)}`)}</ul>${n % 4 ? "" : table(6)}</section>`;
  return (
    `<!doctype html><title>Guide</title><header>${menu(sections * 5)}</header>` +
    `<main><h1>Guide</h1>${html(sections, section)}</main><footer>${menu(20)}</footer>`
  );
}

/** About this many elements, as product cards of five. */
export function catalogPage(elements: number): string {
  const card = (n: number) =>
    `<div class="card"><h3>${words(2, n)}</h3><p>${words(8, n)} <b>${n}</b></p><button>Add</button></div>`;
  return `<title>Catalog</title><main>${html(elements / 5, card)}</main>`;
}
