//! The languages that the text comes in: one for each folder of `assets/locales`.

use std::sync::OnceLock;

use strum::VariantArray;

use super::catalog::Catalog;

#[cfg_attr(not(feature = "app"), allow(dead_code, reason = "only the app's menu shows `own_name`"))]
struct LocaleFolder {
    tag: &'static str,
    own_name: &'static str,
    /// `None` in a page, which downloads every language but English.
    messages: Option<&'static str>,
    font: Option<&'static [u8]>,
}

/// `build.rs` lists the folders, with English first.
const FOLDERS: &[LocaleFolder] = &include!(concat!(env!("OUT_DIR"), "/locale_folders.rs"));
static CATALOGS: [OnceLock<Catalog>; FOLDERS.len()] = [const { OnceLock::new() }; FOLDERS.len()];

/// A human language. Its name in links and flags is that of its folder, such as `zh`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Locale(u8);

impl Locale {
    pub(crate) const ENGLISH: Self = Self(0);
    /// English with accents on all its letters and with longer words.
    #[cfg(test)]
    pub(crate) const MADE_UP: Self = Self(u8::MAX);

    /// The language for a tag such as `es`, `es-MX` or `zh_CN`.
    pub(crate) fn matching(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        let named =
            |name: &str| Self::VARIANTS.iter().find(|locale| locale.folder().tag.eq_ignore_ascii_case(name));
        named(&tag).or_else(|| named(tag.split('-').next()?)).copied()
    }

    /// The first of the system's languages that has a folder.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn of_system() -> Self {
        // `LC_ALL=C` asks for no translation, whatever the other variables say.
        let mut tags = sys_locale::get_locales().take_while(|tag| !matches!(tag.as_str(), "C" | "POSIX"));
        tags.find_map(|tag| Self::matching(&tag)).unwrap_or_default()
    }

    /// The language's name for itself.
    #[cfg(feature = "app")]
    pub(crate) fn own_name(self) -> &'static str {
        self.folder().own_name
    }

    /// The glyphs of this language's messages that the common fonts lack.
    pub(crate) fn font(self) -> Option<&'static [u8]> {
        self.folder().font
    }

    /// Gives the language the messages that a page has downloaded.
    pub(crate) fn set_messages(self, messages: &str) {
        CATALOGS[usize::from(self.0)].get_or_init(|| Catalog::new(self.folder().tag, messages));
    }

    /// This language if its messages are there, and otherwise English.
    pub(crate) fn or_english_until_loaded(self) -> Self {
        if self.catalog().is_some() { self } else { Self::ENGLISH }
    }

    pub(super) fn catalog(self) -> Option<&'static Catalog> {
        let folder = self.folder();
        #[cfg(test)]
        if self == Self::MADE_UP {
            static CATALOG: OnceLock<Catalog> = OnceLock::new();
            return Some(CATALOG.get_or_init(|| Catalog::made_up_from(folder.messages.unwrap())));
        }
        let catalog = &CATALOGS[usize::from(self.0)];
        match folder.messages {
            Some(messages) => Some(catalog.get_or_init(|| Catalog::new(folder.tag, messages))),
            None => catalog.get(),
        }
    }

    fn folder(self) -> &'static LocaleFolder {
        FOLDERS.get(usize::from(self.0)).unwrap_or(&FOLDERS[0])
    }
}

impl VariantArray for Locale {
    const VARIANTS: &'static [Self] = &{
        let mut locales = [Self::ENGLISH; FOLDERS.len()];
        let mut index = 0;
        while index < locales.len() {
            locales[index] = Self(index as u8);
            index += 1;
        }
        locales
    };
}

impl From<Locale> for &'static str {
    fn from(locale: Locale) -> Self {
        locale.folder().tag
    }
}
