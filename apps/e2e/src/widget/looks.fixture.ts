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
