//! What every page has around its contents: margins, a heading, a ruler and a page number.

use std::ops::Range;

use kurbo::{Point, Rect, Size};

use super::font::Font;
use super::page::{Canvas, Form, Ink, Page};
use super::theme::Theme;
use super::words::{SheetAdvice, say};
use crate::board::Paint;
use crate::messages::{Language, Message};

/// Clear of what office printers cannot reach.
const MARGIN: f64 = 10.0;
const FOOTER: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    /// The title large, with the author under it.
    Full,
    /// Both on one small line, where the board needs the room.
    Compact,
    None,
}

/// The part of a page that is left for contents.
pub(super) fn body(size: Size, heading: Heading) -> Rect {
    let top = match heading {
        Heading::Full => 16.0,
        Heading::Compact => 6.0,
        Heading::None => 0.0,
    };
    Rect::new(MARGIN, MARGIN + top, size.width - MARGIN, size.height - MARGIN - FOOTER)
}

/// What stands at the top of a page.
#[derive(Clone, Copy)]
pub(super) struct Header<'h> {
    pub heading: Heading,
    pub title: &'h str,
    pub author: Option<&'h str>,
    /// Leads to another page, from the right end of the heading.
    pub pointer: Option<&'h str>,
}

impl<'h> Header<'h> {
    pub fn new(heading: Heading, title: &'h str, author: Option<&'h str>) -> Self {
        Self { heading, title, author, pointer: None }
    }

    /// A page with nothing else on it yet.
    pub fn page(self, size: Size, theme: Theme) -> Page {
        let mut canvas = Canvas::default();
        let width = size.width - 2.0 * MARGIN;
        let mut before_pointer = width;
        if let Some(pointer) = self.pointer {
            let font = Font::bold(3.4).shrunk(pointer, 0.45 * width, 0.0);
            let baseline = if self.heading == Heading::Full { 12.4 } else { 4.0 };
            canvas.text_ending_at(inside(width, baseline), pointer, font, theme.arrow);
            before_pointer -= font.width(pointer) + 3.0;
        }
        match self.heading {
            Heading::Full => self.draw_full(&mut canvas, width, before_pointer, theme),
            Heading::Compact => self.draw_compact(&mut canvas, before_pointer, theme),
            Heading::None => {}
        }
        Page { size, canvas, name: self.title.to_owned(), is_chapter: false }
    }

    fn draw_full(self, canvas: &mut Canvas, width: f64, before_pointer: f64, theme: Theme) {
        let title = Squeezed { font: Font::bold(8.0), least: 3.5, paint: theme.arrow };
        title.draw(canvas, self.title, 0.0..width, 6.8);
        let mut rule_start = 0.0;
        if let Some(name) = self.author {
            let author = Squeezed { font: Font::regular(3.6), least: 2.5, paint: theme.faint_text };
            rule_start = author.draw(canvas, name, 0.0..before_pointer, 12.4) + 3.0;
        }
        if rule_start < before_pointer {
            let rule = Form::line(inside(rule_start, 11.3), inside(before_pointer, 11.3));
            canvas.draw(rule, Ink::line(theme.grid, 0.3));
        }
    }

    fn draw_compact(self, canvas: &mut Canvas, width: f64, theme: Theme) {
        let title = Squeezed { font: Font::bold(5.0), least: 3.0, paint: theme.arrow };
        let end = title.draw(canvas, self.title, 0.0..width, 4.0);
        if let Some(name) = self.author
            && end + 30.0 < width
        {
            let author = Squeezed { font: Font::regular(3.0), least: 2.5, paint: theme.faint_text };
            author.draw(canvas, name, end + 4.0..width, 4.0);
        }
    }
}

/// A point measured from the corner of the margins.
fn inside(x: f64, y: f64) -> Point {
    Point::new(MARGIN + x, MARGIN + y)
}

/// Type that shrinks to fit its room, down to the `least` size, and is then cut short.
struct Squeezed {
    font: Font,
    least: f64,
    paint: Paint,
}

impl Squeezed {
    /// Gives the place where the whole text would end.
    fn draw(&self, canvas: &mut Canvas, text: &str, across: Range<f64>, baseline: f64) -> f64 {
        let room = across.end - across.start;
        let font = self.font.shrunk(text, room, self.least);
        canvas.text(inside(across.start, baseline), &font.clipped(text, room), font, self.paint);
        across.start + font.width(text)
    }
}

/// On paper too narrow for 100 mm, the ruler is as many whole centimetres as fit.
pub(super) fn footer(page: &mut Page, number: usize, total: usize, language: Language) {
    let Page { size, canvas, name, .. } = page;
    let paint = Theme::LOW_INK.faint_text;
    let width = size.width - 2.0 * MARGIN;
    let base = size.height - MARGIN - 4.0;
    let length = ((width / 10.0).floor() * 10.0).min(100.0);
    draw_ruler(canvas, base, length);

    let font = Font::regular(2.6);
    let count = format!("{number} / {total}");
    let right = Point::new(MARGIN + width, base + 3.3);
    canvas.text_ending_at(right, &count, font, paint);
    let reminder = say(SheetAdvice::ActualSize { ruler: Message::millimetres(length) }, language);
    let small = font.shrunk(&reminder, width - font.width(&count) - 3.0, 0.0);
    canvas.text(Point::new(MARGIN, right.y), &reminder, small, paint);
    let room = width - length - 6.0;
    if room > 15.0 {
        canvas.text_ending_at(Point::new(right.x, base), &font.clipped(name, room), font, paint);
    }
}

/// The page's number alone, where nothing is to scale.
pub(super) fn plain_footer(page: &mut Page, number: usize, total: usize) {
    let right = Point::new(page.size.width - MARGIN, page.size.height - MARGIN - 0.7);
    let count = format!("{number} / {total}");
    page.canvas.text_ending_at(right, &count, Font::regular(2.6), Theme::LOW_INK.faint_text);
}

fn draw_ruler(canvas: &mut Canvas, base: f64, length: f64) {
    let ink = Ink::line(Theme::LOW_INK.text, 0.2);
    canvas.draw(Form::line(Point::new(MARGIN, base), Point::new(MARGIN + length, base)), ink);
    for tick in (0..=length as u32).step_by(5) {
        let x = MARGIN + f64::from(tick);
        let height = match tick % 50 {
            0 => 3.2,
            10 | 20 | 30 | 40 => 2.2,
            _ => 1.2,
        };
        canvas.draw(Form::line(Point::new(x, base), Point::new(x, base - height)), ink);
    }
}
