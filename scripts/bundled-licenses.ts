import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** Writes the licence of each package that has a file among a bundle's inputs. */
export function writeBundledLicenses(inputs: string[], outDir: string): void {
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const licenses = [...new Set(folders)].sort().map(licenseOf);
  mkdirSync(outDir, { recursive: true });
  writeFileSync(`${outDir}/THIRD-PARTY-LICENSES.txt`, licenses.join("\n\n"));
}

function licenseOf(folder: string): string {
  const { name, license, homepage } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = globSync(`${folder}/LICENSE*`).map((file) => readFileSync(file, "utf8"));
  return [`=== ${name} (${license}), ${homepage} ===`, ...texts].join("\n\n");
}
