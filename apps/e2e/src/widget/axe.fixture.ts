import axe from "axe-core";

/** Every axe violation inside the matching elements, as `rule: element`. */
export async function violations(page, selector) {
  await page.evaluate(axe.source);
  const results = await page.evaluate((within) => window.axe.run(within), selector);
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
