//! The bundled fonts. Their licences are in `assets/fonts`.

pub(crate) const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
pub(crate) const STRONG: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");
pub(crate) const CODE: &[u8] = include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf");
pub(crate) const CHESS: &[u8] = include_bytes!("../../../assets/fonts/NotoSansSymbols2-Regular.ttf");
