//! What every note needs in order to be set.

use kurbo::{Point, Size, Vec2};

use super::flow::{Draw, Measure};
use super::font::Font;
use super::page::Canvas;
use super::theme::Theme;
use crate::board::Board;
use crate::messages::{Language, Message};

#[derive(Clone, Copy)]
pub(super) struct Style<'s> {
    pub board: &'s Board,
    pub theme: Theme,
    pub language: Language,
    pub measure: Measure,
}

impl<'s> Style<'s> {
    pub fn say(self, message: impl Into<Message>) -> String {
        message.into().word(self.language)
    }

    /// The style of one of its columns.
    pub fn column(self) -> Self {
        Self { measure: self.measure.column(), ..self }
    }

    pub fn heading_font(self) -> Font {
        Font::bold(1.12 * self.measure.text)
    }

    pub fn small_font(self) -> Font {
        Font::regular(0.9 * self.measure.text)
    }

    /// The side of a sign in the key.
    pub fn sign_size(self) -> f64 {
        1.5 * self.measure.text
    }

    /// A sign, which is given its middle, before its meaning.
    pub fn explained(
        self,
        meaning: &str,
        width: f64,
        sign: impl Fn(&mut Canvas, Point) + 's,
    ) -> (Size, Draw<'s>) {
        const MOST_LINES: usize = 4;
        let side = self.sign_size();
        let indent = 1.3 * side;
        let font = self.small_font();
        let leading = 1.25 * font.size;
        let text_width = (font.width(meaning) + 0.01).min(width - indent);
        let mut lines = font.lines(meaning, text_width);
        lines.truncate(MOST_LINES);
        let height = side + leading * lines.len().saturating_sub(1) as f64;
        let draw = move |canvas: &mut Canvas, at: Point| {
            sign(canvas, at + Vec2::new(side, side) / 2.0);
            for (index, line) in lines.iter().enumerate() {
                let baseline = side / 2.0 + 0.36 * font.size + leading * index as f64;
                canvas.line(at + Vec2::new(indent, baseline), line, self.theme.text);
            }
        };
        (Size::new(indent + text_width, height), Box::new(draw))
    }
}
