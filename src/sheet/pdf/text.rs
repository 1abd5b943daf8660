//! Shaped text in a PDF, written so that a reader gets the characters back.
//!
//! Readers take the glyphs from left to right, guess at words from the gaps between them, and
//! reverse what is Hebrew or Arabic. So marks, which sit off the baseline, are drawn as shapes,
//! and their letters stand for them. And where one right-to-left glyph stands for several
//! characters, these are listed from left to right, since they will be reversed with the rest.

use std::collections::BTreeMap;
use std::sync::Arc;

use krilla::geom::Point;
use krilla::num::NormalizedF32;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use unicode_bidi::{BidiClass, bidi_class};

use crate::diagnostic::Diagnostic;
use crate::sheet::fault::cannot_embed;
use crate::sheet::font::{Face, Glyph, GlyphRun, UNITS_PER_EM};
use crate::sheet::page::Text;

const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

/// The faces that a document has used, by their numbers.
#[derive(Default)]
pub(super) struct Fonts(BTreeMap<usize, (Font, Arc<Face>)>);

struct FileOf(Arc<Face>);

impl AsRef<[u8]> for FileOf {
    fn as_ref(&self) -> &[u8] {
        &self.0.data
    }
}

impl Fonts {
    /// The error for a font that could not be written out.
    pub fn refuse(&self, font: &Font) -> Diagnostic {
        let face = self.0.values().find(|(used, _)| used == font);
        cannot_embed(&face.map(|(_, face)| face.name()).unwrap_or_default())
    }

    fn font(&mut self, run: &GlyphRun) -> Result<Font, Diagnostic> {
        if let Some((font, _)) = self.0.get(&run.face_number) {
            return Ok(font.clone());
        }
        let face = &run.face;
        let file: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(FileOf(Arc::clone(face)));
        let weight = face.variable_weight.map(|weight| (Tag::new(b"wght"), weight));
        let font = Font::new_variable(file.into(), face.index, weight.as_slice());
        let font = font.ok_or_else(|| cannot_embed(&face.name()))?;
        self.0.insert(run.face_number, (font.clone(), Arc::clone(face)));
        Ok(font)
    }

    pub fn draw(&mut self, text: &Text, surface: &mut Surface) -> Result<(), Diagnostic> {
        let ink = super::fill(text.paint);
        let no_ink = Fill { opacity: NormalizedF32::ZERO, ..ink.clone() };
        surface.set_stroke(None);
        for run in &text.shaped.runs {
            let font = self.font(run)?;
            let Split { characters, mut letters, mut shapes } = Split::new(run, &text.text);
            let mut show = |glyphs: &[Glyph], fill: &Fill, as_shapes: bool| {
                let Some(first) = glyphs.first() else { return };
                let start = Point::from_xy(
                    (text.at.x + first.at.x * text.font.scale()) as f32,
                    text.at.y as f32,
                );
                surface.set_fill(Some(fill.clone()));
                surface.draw_glyphs(
                    start,
                    &placed(glyphs),
                    font.clone(),
                    &characters,
                    text.font.size as f32,
                    as_shapes,
                );
            };
            if letters.iter().all(|letter| letter.at.y == 0.0) {
                show(&letters, &ink, false);
            } else {
                // Letters that climb, as in Nastaliq, would be read as several lines.
                shapes.extend(letters.iter().cloned());
                letters.iter_mut().for_each(|letter| letter.at.y = 0.0);
                show(&letters, &no_ink, false);
            }
            show(&shapes, &ink, true);
        }
        Ok(())
    }
}

/// A run's glyphs, sorted into those that are read and those that are only seen.
#[derive(Default)]
struct Split {
    /// What the letters' clusters refer to.
    characters: String,
    letters: Vec<Glyph>,
    shapes: Vec<Glyph>,
}

impl Split {
    fn new(run: &GlyphRun, text: &str) -> Self {
        let mut split = Self::default();
        for cluster in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            let start = split.characters.len();
            let shown = &text[cluster[0].cluster.clone()];
            if run.is_rtl {
                // Without this, a reader takes a mark at the left end for no part of the word.
                if start == 0 && shown.ends_with(|c| bidi_class(c) == BidiClass::NSM) {
                    split.characters.push(RIGHT_TO_LEFT_MARK);
                }
                split.characters.extend(shown.chars().rev());
            } else {
                split.characters.push_str(shown);
            }
            let has_letter = cluster.iter().any(|glyph| glyph.advance > 0.0);
            for glyph in cluster {
                let is_mark = has_letter && glyph.advance <= 0.0;
                let list = if is_mark { &mut split.shapes } else { &mut split.letters };
                list.push(Glyph { cluster: start..split.characters.len(), ..glyph.clone() });
            }
        }
        split
    }
}

/// Each glyph advances to where the next one is.
fn placed(glyphs: &[Glyph]) -> Vec<KrillaGlyph> {
    let ems = |length: f64| (length / UNITS_PER_EM) as f32;
    let place = |(index, glyph): (usize, &Glyph)| {
        let advance = glyphs.get(index + 1).map_or(glyph.advance, |next| next.at.x - glyph.at.x);
        KrillaGlyph::new(
            GlyphId::new(glyph.id),
            ems(advance),
            0.0,
            ems(glyph.at.y),
            0.0,
            glyph.cluster.clone(),
            None,
        )
    };
    glyphs.iter().enumerate().map(place).collect()
}
