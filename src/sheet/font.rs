//! DejaVu Sans: measuring, wrapping and outlining text. Every exporter sets it glyph by glyph
//! from these same advances, so a line is equally long in all of them.

use std::sync::LazyLock;

use kurbo::{Affine, BezPath, Point};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::text;

pub(super) const UNITS_PER_EM: f64 = 2048.0;

/// Latin, with Hungarian's letters, is looked up in a table.
const TABLED: u32 = 0x180;

struct Typeface {
    face: Option<Face<'static>>,
    latin: Vec<Option<Glyph>>,
}

static TYPEFACES: LazyLock<[Typeface; 2]> = LazyLock::new(|| {
    [false, true].map(|bold| {
        let mut typeface = Typeface { face: Face::parse(data(bold), 0).ok(), latin: Vec::new() };
        typeface.latin = (0..TABLED).map(|code| typeface.glyph(char::from_u32(code)?)).collect();
        typeface
    })
});

pub(super) fn data(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Glyph {
    pub id: u16,
    /// In font units.
    pub advance: u16,
}

impl Typeface {
    fn glyph(&self, c: char) -> Option<Glyph> {
        if let Some(known) = self.latin.get(c as usize) {
            return *known;
        }
        let face = self.face.as_ref().filter(|_| !text::is_unprintable(c))?;
        let id = face.glyph_index(c)?;
        Some(Glyph { id: id.0, advance: face.glyph_hor_advance(id)? })
    }
}

/// The characters of a text that would print as a replacement sign, each once.
pub(crate) fn missing_glyphs(text: &str) -> Vec<char> {
    let is_missing = |&c: &char| !c.is_whitespace() && TYPEFACES.iter().any(|typeface| typeface.glyph(c).is_none());
    let mut missing: Vec<char> = text.chars().filter(is_missing).collect();
    missing.sort_unstable();
    missing.dedup();
    missing
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Font {
    /// The height of an em, in millimetres.
    pub size: f64,
    pub bold: bool,
}

impl Font {
    pub fn regular(size: f64) -> Self {
        Self { size, bold: false }
    }

    pub fn bold(size: f64) -> Self {
        Self { size, bold: true }
    }

    fn typeface(self) -> &'static Typeface {
        &TYPEFACES[usize::from(self.bold)]
    }

    fn stand_in(self, c: char) -> char {
        match self.typeface().glyph(c) {
            Some(_) => c,
            None if c.is_whitespace() => ' ',
            None => '\u{FFFD}',
        }
    }

    pub fn displayable(self, text: &str) -> String {
        text.chars().map(|c| self.stand_in(c)).collect()
    }

    pub fn glyph(self, c: char) -> Glyph {
        let typeface = self.typeface();
        typeface.glyph(c).or_else(|| typeface.glyph(self.stand_in(c))).unwrap_or_default()
    }

    pub fn scale(self) -> f64 {
        self.size / UNITS_PER_EM
    }

    pub fn width(self, text: &str) -> f64 {
        text.chars().map(|c| f64::from(self.glyph(c).advance)).sum::<f64>() * self.scale()
    }

    /// Each glyph, with its distance from the start in font units.
    pub fn set(self, text: &str) -> impl Iterator<Item = (Glyph, u32)> {
        text.chars().scan(0_u32, move |pen, c| {
            let glyph = self.glyph(c);
            Some((glyph, std::mem::replace(pen, pen.saturating_add(glyph.advance.into()))))
        })
    }

    /// The bytes of a text that fit a width; at least its first character.
    fn fitting(self, text: &str, width: f64) -> usize {
        let ends = text.char_indices().map(|(at, c)| at + c.len_utf8()).zip(self.set(text));
        let fits = |(index, (_, (glyph, pen))): &(usize, (usize, (Glyph, u32)))| {
            *index == 0 || (f64::from(*pen) + f64::from(glyph.advance)) * self.scale() <= width
        };
        ends.enumerate().take_while(fits).last().map_or(0, |(_, (end, _))| end)
    }

    /// Breaks a text into lines at spaces, or inside a word that is wider than a line.
    pub fn wrap(self, text: &str, width: f64) -> Vec<&str> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let room = self.fitting(rest, width);
            let at_space = rest[room..].chars().next().is_none_or(char::is_whitespace);
            let end = if at_space { room } else { rest[..room].rfind(' ').unwrap_or(room) };
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// The text, cut short with an ellipsis if it is wider.
    pub fn clipped(self, text: &str, width: f64) -> String {
        match self.fitting(text, width + 1e-6) {
            all if all == text.len() => text.to_owned(),
            _ => format!("{}…", &text[..self.fitting(text, width - self.size)]),
        }
    }

    /// The same font, made smaller if the text would be wider, but not below `least`.
    pub fn shrunk(self, text: &str, width: f64, least: f64) -> Self {
        Self { size: (self.size * width / self.width(text).max(width)).max(least), ..self }
    }

    /// A glyph's outline in font units, with y growing upward.
    pub fn outline(self, id: u16) -> BezPath {
        let mut pen = Pen(BezPath::new());
        if let Some(face) = &self.typeface().face {
            face.outline_glyph(GlyphId(id), &mut pen);
        }
        pen.0
    }

    /// A whole text as one path on the page.
    pub fn path(self, text: &str, at: Point) -> BezPath {
        let scale = self.scale();
        let placed = |(glyph, pen): (Glyph, u32)| {
            Affine::new([scale, 0.0, 0.0, -scale, at.x + f64::from(pen) * scale, at.y]) * self.outline(glyph.id)
        };
        self.set(text).flat_map(placed).collect()
    }
}

struct Pen(BezPath);

fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(point(x1, y1), point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to(point(x1, y1), point(x2, y2), point(x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
