//! A line of text as positioned glyphs. Lengths are in font units, with y growing upward.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Vec2};

use super::face::Face;

#[derive(Debug)]
pub struct Shaped {
    /// In the order of reading, with a replacement sign for each character that no face has.
    pub text: String,
    /// From left to right.
    pub runs: Vec<GlyphRun>,
    pub advance: f64,
    /// Whether its paragraph runs from right to left.
    pub is_rtl: bool,
}

/// Glyphs of one face, script and direction.
#[derive(Debug)]
pub struct GlyphRun {
    pub face: Arc<Face>,
    /// Tells the faces of a sheet apart.
    pub face_number: usize,
    #[cfg_attr(not(feature = "export"), expect(dead_code, reason = "only PDF asks"))]
    pub is_rtl: bool,
    /// From left to right.
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    /// The bytes of the text that it shows. A letter and its marks share theirs.
    pub cluster: Range<usize>,
    /// From the left end of the baseline.
    pub at: Vec2,
    pub advance: f64,
}

impl Shaped {
    pub fn glyphs(&self) -> impl Iterator<Item = (&GlyphRun, &Glyph)> {
        self.runs.iter().flat_map(|run| run.glyphs.iter().map(move |glyph| (run, glyph)))
    }

    /// The whole line as one path on the page, at so many millimetres to the font unit.
    pub fn path(&self, at: Point, scale: f64) -> BezPath {
        let onto_page = Affine::new([scale, 0.0, 0.0, -scale, at.x, at.y]);
        let placed = |(run, glyph): (&GlyphRun, &Glyph)| {
            onto_page * Affine::translate(glyph.at) * &*run.face.outline(glyph.id)
        };
        self.glyphs().flat_map(placed).collect()
    }
}
