"""Makes the fonts in this folder from the whole ones: subset.py FOLDER_WITH_THE_WHOLE_FONTS.

It also makes the font.otf of each language in assets/locales that needs one. Debian has the whole fonts in fonts-inter,
fonts-jetbrains-mono, fonts-noto-core and fonts-noto-cjk. It needs fontTools.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

INTERFACE = "20-7e,a0-ff,2010-2027,2070-2079,2190-2193,2212,2248,2260,2264,2265"
LATIN = "100-24f,259,2bb,2bc,300-323,326-328,1e00-1eff"
GREEK = "370-3ff,1f00-1fff"
CYRILLIC = "400-52f,2116"
BOX_DRAWING = "2500-257f,2588,2591-2593"

# The others fall back on the regular font, so only that one holds the alphabets.
CHARACTERS = {
    "Inter-Regular.otf": f"{INTERFACE},{LATIN},{GREEK},{CYRILLIC},20ac,25a0,25a1,25cb,25cf,2713",
    "Inter-SemiBold.otf": INTERFACE,
    "JetBrainsMono-Regular.ttf": f"{INTERFACE},{BOX_DRAWING}",
    # egui shows U+25FB for a character that no font has.
    "NotoSansSymbols2-Regular.ttf": "25fb,2655,265b",
}
FONTS = Path(__file__).parent
LOCALES = FONTS.parent / "locales"
CJK_COLLECTION = "NotoSansCJK-Regular.ttc"
# The collection's font for each language. The three draw some characters differently.
CJK_FONT_NUMBERS = {"ja": 0, "ko": 1, "zh": 2}


def use_tabular_digits(font: TTFont) -> None:
    """A number that counts up should not change its width."""
    layout = font["GSUB"].table
    features = [record.Feature for record in layout.FeatureList.FeatureRecord if record.FeatureTag == "tnum"]
    tabular: dict[str, str] = {}
    for index in {index for feature in features for index in feature.LookupListIndex}:
        for table in layout.LookupList.Lookup[index].SubTable:
            tabular |= getattr(table, "ExtSubTable", table).mapping
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if table.cmap.get(digit) in tabular:
                table.cmap[digit] = tabular[table.cmap[digit]]


def save_subset(font: TTFont, code_points: set[int], path: Path, features: list[str]) -> None:
    # A small font packs better without subroutines.
    is_small = len(code_points) < 500
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True, desubroutinize=is_small)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)
    font.save(path)


def save_cjk_subset(whole_fonts: Path, language: str, text: str, path: Path) -> None:
    """Keeps the characters of the text that the regular font lacks."""
    font = TTFont(next(whole_fonts.rglob(CJK_COLLECTION)), fontNumber=CJK_FONT_NUMBERS[language], recalcTimestamp=False)
    common_code_points = TTFont(FONTS / "Inter-Regular.otf").getBestCmap()
    save_subset(font, {ord(character) for character in text if ord(character) not in common_code_points}, path, [])


def messages_of(locale: Path) -> str:
    return "".join(path.read_text(encoding="utf-8") for path in locale.glob("*.ftl"))


def main(whole_fonts: Path) -> None:
    for name, characters in CHARACTERS.items():
        font = TTFont(next(whole_fonts.rglob(name)), recalcTimestamp=False)
        if name.startswith("Inter"):
            use_tabular_digits(font)
        save_subset(font, set(subset.parse_unicodes(characters)), FONTS / name, ["kern"])
    language_names = ""
    for locale in LOCALES.iterdir():
        messages = messages_of(locale)
        language_names += "".join(line for line in messages.splitlines() if line.startswith("language-name"))
        if locale.name in CJK_FONT_NUMBERS:
            save_cjk_subset(whole_fonts, locale.name, messages, locale / "font.otf")
    save_cjk_subset(whole_fonts, "zh", language_names, FONTS / "NotoSansCJKsc-Regular.otf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
