//! Writes glyphs from any number of fonts as one font in the Compact Font Format, which a PDF can embed.
//!
//! The font is CID-keyed, and a glyph's CID is its place in the list. Adobe's technical notes 5176 and 5177 define
//! the format.
//!
//! Not translated: this file's string literals are part of the format.

use skrifa::outline::OutlinePen;

use crate::draw::fonts::Glyph;

pub(super) const UNITS_PER_EM: f32 = 1000.0;
/// The left, bottom, right and top of a box that holds any ordinary glyph.
pub(super) const BOUNDS: [i32; 4] = [-1000, -500, 2000, 1500];

/// Version 1.0, the header's length, and the size of an offset.
const HEADER: [u8; 4] = [1, 0, 4, 4];
/// The id of the first string that is not one of the format's standard ones.
const FIRST_STRING_ID: i32 = 391;

// The operators of a dictionary.
const FONT_BOUNDS: &[u8] = &[5];
const CHARSET: &[u8] = &[15];
const CHAR_STRINGS: &[u8] = &[17];
const PRIVATE: &[u8] = &[18];
const DEFAULT_WIDTH: &[u8] = &[20];
const REGISTRY_ORDERING_SUPPLEMENT: &[u8] = &[12, 30];
const CID_COUNT: &[u8] = &[12, 34];
const FONT_DICTIONARIES: &[u8] = &[12, 36];
const FONT_DICTIONARY_SELECTOR: &[u8] = &[12, 37];

// The operators of an outline.
const LINE_TO: u8 = 5;
const CURVE_TO: u8 = 8;
const END_GLYPH: u8 = 14;
const MOVE_TO: u8 = 21;

/// The font file. CID 0 is blank, and `glyphs`, which must not be empty, follow from 1.
pub(super) fn font_file(name: &str, glyphs: &[Glyph]) -> Vec<u8> {
    let count = glyphs.len() as u16 + 1;
    let outlines: Vec<Vec<u8>> =
        [vec![END_GLYPH]].into_iter().chain(glyphs.iter().map(char_string)).collect();
    // Format 2: one range of CIDs, from 1.
    let charset = [[2, 0, 1].as_slice(), &(count - 2).to_be_bytes()].concat();
    // Format 3: one range of glyphs, from 0, with the first font dictionary.
    let selector = [[3, 0, 1, 0, 0, 0].as_slice(), &count.to_be_bytes()].concat();
    let private = dictionary_entry(&[0], DEFAULT_WIDTH);
    let tables = [charset, selector, index(&outlines), private];

    // Every operand has the same length, so the front's length does not depend on the offsets in it.
    let mut offsets = [front(name, count, [0; 5]).len() as i32; 5];
    for (position, table) in tables.iter().enumerate() {
        offsets[position + 1] = offsets[position] + table.len() as i32;
    }
    let [.., private_offset, private_end] = offsets;
    let font_dictionary = dictionary_entry(&[private_end - private_offset, private_offset], PRIVATE);
    [front(name, count, offsets), tables.concat(), index(&[font_dictionary])].concat()
}

/// The header, the name, the top dictionary, the strings, and an empty list of subroutines.
fn front(name: &str, glyph_count: u16, [charset, selector, outlines, _, dictionaries]: [i32; 5]) -> Vec<u8> {
    let top_dictionary = [
        dictionary_entry(&[FIRST_STRING_ID, FIRST_STRING_ID + 1, 0], REGISTRY_ORDERING_SUPPLEMENT),
        dictionary_entry(&[glyph_count.into()], CID_COUNT),
        dictionary_entry(&BOUNDS, FONT_BOUNDS),
        dictionary_entry(&[charset], CHARSET),
        dictionary_entry(&[selector], FONT_DICTIONARY_SELECTOR),
        dictionary_entry(&[outlines], CHAR_STRINGS),
        dictionary_entry(&[dictionaries], FONT_DICTIONARIES),
    ];
    let strings = index(&["Adobe".into(), "Identity".into()]);
    [HEADER.into(), index(&[name.into()]), index(&[top_dictionary.concat()]), strings, vec![0, 0]].concat()
}

fn dictionary_entry(operands: &[i32], operator: &[u8]) -> Vec<u8> {
    const FOUR_BYTE_NUMBER: u8 = 29;
    let encoded_operands =
        operands.iter().flat_map(|operand| [FOUR_BYTE_NUMBER].into_iter().chain(operand.to_be_bytes()));
    encoded_operands.chain(operator.iter().copied()).collect()
}

/// A list: the count, the size of an offset, the offsets counted from 1, and the items.
fn index(items: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = (items.len() as u16).to_be_bytes().to_vec();
    bytes.push(4);
    let mut offset = 1_u32;
    for item in items {
        bytes.extend(offset.to_be_bytes());
        offset += item.len() as u32;
    }
    bytes.extend(offset.to_be_bytes());
    bytes.extend(items.concat());
    bytes
}

fn char_string(glyph: &Glyph) -> Vec<u8> {
    let mut pen = CharStringPen::default();
    pen.add_number(glyph.advance(UNITS_PER_EM).round());
    glyph.draw(UNITS_PER_EM, &mut pen);
    pen.bytes.push(END_GLYPH);
    pen.bytes
}

#[derive(Default)]
struct CharStringPen {
    bytes: Vec<u8>,
    /// The latest point, rounded. Each point is written as its distance from the one before.
    position: [f32; 2],
}

impl CharStringPen {
    fn add_number(&mut self, number: f32) {
        const TWO_BYTE_NUMBER: u8 = 28;
        self.bytes.push(TWO_BYTE_NUMBER);
        self.bytes.extend((number as i16).to_be_bytes());
    }

    fn add_segment(&mut self, points: &[[f32; 2]], operator: u8) {
        for point in points {
            let [x, y] = point.map(f32::round);
            self.add_number(x - self.position[0]);
            self.add_number(y - self.position[1]);
            self.position = [x, y];
        }
        self.bytes.push(operator);
    }
}

impl OutlinePen for CharStringPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add_segment(&[[x, y]], MOVE_TO);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add_segment(&[[x, y]], LINE_TO);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let cubic_control_near =
            |[x, y]: [f32; 2]| [(x + 2.0 * control_x) / 3.0, (y + 2.0 * control_y) / 3.0];
        self.add_segment(&[cubic_control_near(self.position), cubic_control_near([x, y]), [x, y]], CURVE_TO);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.add_segment(&[[x0, y0], [x1, y1], [x, y]], CURVE_TO);
    }

    /// The next move, or the glyph's end, closes a contour.
    fn close(&mut self) {}
}
