"""Makes the fonts in this folder from the whole ones: subset.py FOLDER_WITH_THE_WHOLE_FONTS.

Debian has those in fonts-inter, fonts-jetbrains-mono and fonts-noto-core. It needs fontTools.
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
    "NotoSansSymbols2-Regular.ttf": "2655,265b",
}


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


def main(whole_fonts: Path) -> None:
    for name, characters in CHARACTERS.items():
        font = TTFont(next(whole_fonts.rglob(name)), recalcTimestamp=False)
        if name.startswith("Inter"):
            use_tabular_digits(font)
        options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=subset.parse_unicodes(characters))
        subsetter.subset(font)
        font.save(Path(__file__).with_name(name))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
