import { stemmer } from "stemmer";
import { SYNONYMS } from "./synonyms.ts";

// As stems.
const FILLER = new Set(
  "a an and ar at by for how i in is it me my of on or pleas that the thi to we what with".split(
    " ",
  ),
);
// A word, a camelCase hump, or one character of a script that is written without spaces.
const WORD =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}+?(?=[\p{sc=Han}\P{Lo}]|$)/gu;

let synonyms: Map<string, string[]> | undefined;

/** A text's words without their letter case, accents and endings. */
export function stemsOf(text: string): string[] {
  const words = text.normalize("NFKD").replace(/\p{M}/gu, "").match(WORD) ?? [];
  return words.map((word) => stemmer(word));
}

export function isFiller(stem: string): boolean {
  return FILLER.has(stem);
}

/** The stems that can stand for a stem, or for a phrase of stems joined by a space. */
export function synonymsOf(phrase: string): string[] {
  synonyms ??= readSynonyms();
  return synonyms.get(phrase) ?? [];
}

function readSynonyms(): Map<string, string[]> {
  const byPhrase = new Map<string, string[]>();
  for (const line of SYNONYMS.trim().split("\n")) {
    const phrases = line.split(" ").map((phrase) => stemsOf(phrase).join(" "));
    const words = phrases.filter((phrase) => !phrase.includes(" "));
    for (const phrase of phrases) {
      const others = words.filter((word) => word !== phrase);
      byPhrase.set(phrase, [...(byPhrase.get(phrase) ?? []), ...others]);
    }
  }
  return byPhrase;
}
