//! From characters to glyphs. A paragraph is cut into spans of one direction, script and face.
//! Any line of it is then the spans that it touches, shaped and put in order from left to right.
//! Directions are settled for the whole paragraph, so they do not depend on where lines break.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use harfrust::{Direction, UnicodeBuffer};
use kurbo::Vec2;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_script::Script;

use super::face::Face;
use super::faces::{Faces, is_direction_mark, is_plain, script_of};
use super::shaped::{Glyph, GlyphRun, Shaped};
use crate::text;

pub(super) struct Paragraph {
    /// All of it on one line.
    pub whole: Arc<Shaped>,
    spans: Vec<Span>,
    /// Worked out when it is first wrapped or cut.
    pub stops: OnceLock<Vec<Stop>>,
}

/// A place between two graphemes, or at either end of the text.
pub(super) struct Stop {
    pub at: usize,
    /// The width of the text before it.
    pub pen: f64,
    pub is_between_words: bool,
}

#[derive(Clone)]
struct Span {
    bytes: Range<usize>,
    level: Level,
    script: Script,
    face: Arc<Face>,
    face_number: usize,
}

impl Paragraph {
    pub fn new(text: &str, bold: bool, is_prose: bool, faces: &Faces) -> Self {
        if is_plain(text) {
            let face_number = usize::from(bold);
            let face = Arc::clone(faces.get(face_number));
            let span = Span {
                bytes: 0..text.len(),
                level: Level::ltr(),
                script: Script::Latin,
                face,
                face_number,
            };
            return Self::of_spans(text, vec![span], false);
        }
        let marked = faces.displayable(text);
        let (levels, is_rtl) =
            if is_prose { (prose_levels(&marked), false) } else { levels(&marked, None) };
        // The direction marks have done their work.
        let kept = || marked.char_indices().filter(|&(_, c)| !is_direction_mark(c));
        let text: String = kept().map(|(_, c)| c).collect();
        let levels: Vec<Level> =
            kept().flat_map(|(at, c)| std::iter::repeat_n(levels[at], c.len_utf8())).collect();
        Self::of_spans(&text, spans(&text, &levels, bold, faces), is_rtl)
    }

    fn of_spans(text: &str, spans: Vec<Span>, is_rtl: bool) -> Self {
        Self { whole: Arc::new(shape(text, &spans, is_rtl)), spans, stops: OnceLock::new() }
    }

    pub fn text(&self) -> &str {
        &self.whole.text
    }

    /// Where a place in the paragraph's text is in the text from which it was made.
    pub fn place_in(&self, original: &str, place: usize) -> usize {
        let mut characters = original.char_indices().filter(|&(_, c)| !is_direction_mark(c));
        characters.nth(self.text()[..place].chars().count()).map_or(original.len(), |(at, _)| at)
    }

    /// Some bytes of the text as a line of their own.
    pub fn shape(&self, line: Range<usize>) -> Shaped {
        let first = self.spans.partition_point(|span| span.bytes.end <= line.start);
        let touched = self.spans[first..].iter().take_while(|span| span.bytes.start < line.end);
        let within = |at: usize| at.clamp(line.start, line.end) - line.start;
        let cut = |span: &Span| Span {
            bytes: within(span.bytes.start)..within(span.bytes.end),
            ..span.clone()
        };
        let spans: Vec<Span> = touched.map(cut).collect();
        shape(&self.text()[line], &spans, self.whole.is_rtl)
    }
}

/// The embedding level of each byte, and whether the text as a whole runs from right to left.
fn levels(text: &str, base: Option<Level>) -> (Vec<Level>, bool) {
    let bidi = ParagraphBidiInfo::new(text, base);
    if text.is_empty() {
        return (Vec::new(), false);
    }
    (bidi.reordered_levels(0..text.len()), bidi.paragraph_level.is_rtl())
}

/// The levels of a left-to-right sentence in which each right-to-left name is isolated.
fn prose_levels(text: &str) -> Vec<Level> {
    let is_rtl = |c: char| matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
    let is_in_word = |c: char| {
        c.is_alphanumeric()
            || c == '_'
            || text::is_dash(c)
            || matches!(bidi_class(c), BidiClass::NSM | BidiClass::BN)
    };
    let mut names: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    for word_and_gap in text.split_inclusive(|c| !is_in_word(c)) {
        let word = word_and_gap.trim_end_matches(|c| !is_in_word(c));
        if word.contains(is_rtl) {
            match names.last_mut() {
                Some(name) if &text[name.end..start] == " " => name.end = start + word.len(),
                _ => names.push(start..start + word.len()),
            }
        }
        start += word_and_gap.len();
    }
    let mut all = vec![Level::ltr(); text.len()];
    for name in names {
        all[name.clone()].copy_from_slice(&levels(&text[name], None).0);
    }
    all
}

fn spans(text: &str, levels: &[Level], bold: bool, faces: &Faces) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut at = 0;
    for same_level in levels.chunk_by(|a, b| a == b) {
        let pieces: Vec<&str> = faces.pieces(&text[at..at + same_level.len()]).collect();
        for (script, pieces) in by_script(&pieces) {
            let chosen: Vec<(usize, &&str)> =
                faces.choose(pieces, script, bold).into_iter().zip(pieces).collect();
            for same_face in chosen.chunk_by(|a, b| a.0 == b.0) {
                let end = at + same_face.iter().map(|(_, piece)| piece.len()).sum::<usize>();
                let face_number = same_face[0].0;
                let face = Arc::clone(faces.get(face_number));
                spans.push(Span {
                    bytes: at..end,
                    level: same_level[0],
                    script,
                    face,
                    face_number,
                });
                at = end;
            }
        }
    }
    spans
}

/// Stretches in one script each. Spaces and signs go with the letters before them.
fn by_script<'p, 't>(mut pieces: &'p [&'t str]) -> Vec<(Script, &'p [&'t str])> {
    let mut stretches = Vec::new();
    while !pieces.is_empty() {
        let script = pieces.iter().copied().find_map(script_of).unwrap_or(Script::Common);
        let other =
            pieces.iter().position(|piece| script_of(piece).is_some_and(|found| found != script));
        let (stretch, rest) = pieces.split_at(other.unwrap_or(pieces.len()));
        stretches.push((script, stretch));
        pieces = rest;
    }
    stretches
}

fn shape(text: &str, spans: &[Span], is_rtl: bool) -> Shaped {
    let levels: Vec<Level> = spans.iter().map(|span| span.level).collect();
    let mut runs = Vec::with_capacity(spans.len());
    let mut pen = 0.0;
    for index in ParagraphBidiInfo::reorder_visual(&levels) {
        let span = &spans[index];
        let glyphs = shape_span(text, span, &mut pen);
        let face = Arc::clone(&span.face);
        runs.push(GlyphRun {
            face,
            face_number: span.face_number,
            is_rtl: span.level.is_rtl(),
            glyphs,
        });
    }
    Shaped { text: text.to_owned(), runs, advance: pen, is_rtl }
}

/// Sets a span from the pen onward, and moves the pen past it.
fn shape_span(text: &str, span: &Span, pen: &mut f64) -> Vec<Glyph> {
    let Range { start, end } = span.bytes;
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&text[start..end]);
    buffer.set_pre_context(&text[..start]);
    buffer.set_post_context(&text[end..]);
    let direction =
        if span.level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
    buffer.set_direction(direction);
    let tag = harfrust::Tag::from_u32(span.script.as_iso15924_tag());
    let script = harfrust::Script::from_iso15924_tag(tag);
    buffer.set_script(script.unwrap_or(harfrust::script::UNKNOWN));
    let Some(shaped) = span.face.shape(buffer) else { return Vec::new() };

    let mut glyphs = Vec::with_capacity(shaped.len());
    for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let offset =
            Vec2::new(position.x_offset.into(), position.y_offset.into()) * span.face.scale;
        let advance = f64::from(position.x_advance) * span.face.scale;
        let cluster = start + info.cluster as usize..end;
        glyphs.push(Glyph {
            id: info.glyph_id,
            cluster,
            at: offset + Vec2::new(*pen, 0.0),
            advance,
        });
        *pen += advance;
    }
    // Shaping tells only where each cluster starts. It ends where the next in reading order does.
    let mut starts: Vec<usize> = glyphs.iter().map(|glyph| glyph.cluster.start).collect();
    starts.sort_unstable();
    for glyph in &mut glyphs {
        let next = starts.partition_point(|&other| other <= glyph.cluster.start);
        glyph.cluster.end = starts.get(next).copied().unwrap_or(end);
    }
    glyphs
}
