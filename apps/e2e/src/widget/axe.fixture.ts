import axe from "axe-core";

/** Every axe violation inside the matching elements, as `rule: element`. */
export async function violations(page, selector) {
  await page.evaluate(axe.source);
  const results = await page.evaluate((within) => window.axe.run(within), selector);
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** With `SCREENSHOTS` set to a folder, saves a picture there to look at. */
export async function picture(page, name) {
  if (!process.env.SCREENSHOTS) return;
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, animations: "disabled" });
}

export const LOOKS = {
  light: { colorScheme: "light", viewport: { width: 540, height: 690 } },
  dark: { colorScheme: "dark", viewport: { width: 540, height: 690 } },
  phone: { viewport: { width: 375, height: 690 }, isMobile: true, hasTouch: true },
};
