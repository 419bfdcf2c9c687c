// What the build adds to the scripts that it bundles.

/** For each folder of assets/locales, the text of its page.ftl, and whether it has a font. */
declare const LANGUAGES: Record<string, { pageMessages: string; hasFont: boolean }>;

/** A Python file is imported as its text. */
declare module "*.py" {
  const source: string;
  export default source;
}
