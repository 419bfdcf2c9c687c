//! Gives egui the bundled fonts and the fallback fonts, and asks for a fallback for any text that it paints.

use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FontFamily, FontTweak, FullOutput, Plugin, Shape,
    epaint::text::VariationCoords,
};

use crate::{
    draw::fonts::{Face, Typeface, fallback},
    text::{Locale, Named},
};

pub(super) fn family_of(typeface: Typeface) -> FontFamily {
    match typeface {
        Typeface::Regular => FontFamily::Proportional,
        Typeface::Code => FontFamily::Monospace,
        Typeface::Strong | Typeface::Symbols => FontFamily::Name(typeface.name().into()),
    }
}

/// What egui has been given.
#[derive(Default)]
pub(super) struct InstalledFonts {
    fallback_count: Option<usize>,
}

impl InstalledFonts {
    /// Gives egui any new fonts, which it uses from its next pass.
    pub(super) fn update(&mut self, context: &Context, locale: Locale) {
        if self.fallback_count.is_none() {
            context.add_plugin(GlyphRequester);
        }
        fallback::add_font_of(locale);
        let fallbacks = fallback::faces();
        if self.fallback_count.replace(fallbacks.len()) != Some(fallbacks.len()) {
            context.set_fonts(font_definitions(&fallbacks));
            context.request_repaint();
        }
    }
}

fn font_definitions(fallbacks: &[&'static Face]) -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let fallback_names = || (0..fallbacks.len()).map(|position| position.to_string());
    for &typeface in Typeface::ALL {
        definitions
            .font_data
            .insert(typeface.name().into(), FontData::from_static(typeface.face().bytes).into());
        let bundled_names = typeface.lookup_order().map(|typeface| typeface.name().to_owned());
        definitions
            .families
            .insert(family_of(typeface), bundled_names.into_iter().chain(fallback_names()).collect());
    }
    for (name, face) in fallback_names().zip(fallbacks) {
        let tweak = FontTweak {
            // egui lines fonts up by their middles, and not by their baselines.
            y_offset_factor: Typeface::Regular.face().baseline_offset() - face.baseline_offset(),
            coords: VariationCoords::new([Face::REGULAR_WEIGHT]),
            ..FontTweak::default()
        };
        let data = FontData { index: face.index, tweak, ..FontData::from_static(face.bytes) };
        definitions.font_data.insert(name, data.into());
    }
    definitions
}

/// Reads the finished frame, so that no widget has to ask for its own glyphs.
struct GlyphRequester;

impl Plugin for GlyphRequester {
    fn debug_name(&self) -> &'static str {
        "glyph-requester"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        output.shapes.iter().for_each(|clipped| request_glyphs(&clipped.shape));
    }
}

fn request_glyphs(shape: &Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(request_glyphs),
        Shape::Text(text) => _ = fallback::request(text.galley.text()),
        _ => {}
    }
}
