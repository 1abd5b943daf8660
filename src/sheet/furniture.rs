//! What every page has around its contents: margins, a heading, a ruler and a page number.

use kurbo::{Point, Rect, Size};

use super::font::Font;
use super::page::{Canvas, Form, Ink, Page};
use super::theme::Theme;
use crate::describe::Labels;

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

pub(super) fn page(
    size: Size,
    heading: Heading,
    title: &str,
    author: Option<&str>,
    theme: Theme,
) -> Page {
    page_with_pointer(size, heading, title, author, None, theme)
}

/// A `pointer` to another page stands at the right end of the heading.
pub(super) fn page_with_pointer(
    size: Size,
    heading: Heading,
    title: &str,
    author: Option<&str>,
    pointer: Option<&str>,
    theme: Theme,
) -> Page {
    let mut canvas = Canvas::default();
    let whole_width = size.width - 2.0 * MARGIN;
    let mut width = whole_width;
    if let Some(pointer) = pointer {
        let font = Font::bold(3.4).shrunk(pointer, 0.45 * whole_width, 0.0);
        let baseline = if heading == Heading::Full { 12.4 } else { 4.0 };
        canvas.text_ending_at(
            Point::new(MARGIN + whole_width, MARGIN + baseline),
            pointer,
            font,
            theme.arrow,
        );
        width -= font.width(pointer) + 3.0;
    }
    let mut line = |text: &str, font: Font, least: f64, x: f64, y: f64, end: f64, paint| {
        let room = end - x;
        let font = font.shrunk(text, room, least);
        canvas.text(Point::new(MARGIN + x, MARGIN + y), &font.clipped(text, room), font, paint);
        x + font.width(text)
    };
    match heading {
        Heading::Full => {
            line(title, Font::bold(8.0), 3.5, 0.0, 6.8, whole_width, theme.arrow);
            let end = author.map_or(0.0, |author| {
                line(author, Font::regular(3.6), 2.5, 0.0, 12.4, width, theme.faint_text) + 3.0
            });
            if end < width {
                let rule = Form::line(
                    Point::new(MARGIN + end, MARGIN + 11.3),
                    Point::new(MARGIN + width, MARGIN + 11.3),
                );
                canvas.draw(rule, Ink::line(theme.grid, 0.3));
            }
        }
        Heading::Compact => {
            let end = line(title, Font::bold(5.0), 3.0, 0.0, 4.0, width, theme.arrow);
            author.filter(|_| end + 30.0 < width).map(|author| {
                line(author, Font::regular(3.0), 2.5, end + 4.0, 4.0, width, theme.faint_text)
            });
        }
        Heading::None => {}
    }
    Page { size, canvas, name: title.to_owned(), is_chapter: false }
}

/// On paper too narrow for 100 mm, the ruler is as many whole centimetres as fit.
pub(super) fn footer(page: &mut Page, number: usize, total: usize, labels: &Labels) {
    let theme = Theme::LOW_INK;
    let (width, base) = (page.size.width - 2.0 * MARGIN, page.size.height - MARGIN - 4.0);
    let length = ((width / 10.0).floor() * 10.0).min(100.0);
    let ink = Ink::line(theme.text, 0.2);
    page.canvas.draw(Form::line(Point::new(MARGIN, base), Point::new(MARGIN + length, base)), ink);
    for tick in (0..=length as u32).step_by(5) {
        let (x, height) = (
            MARGIN + f64::from(tick),
            if tick % 50 == 0 {
                3.2
            } else if tick % 10 == 0 {
                2.2
            } else {
                1.2
            },
        );
        page.canvas.draw(Form::line(Point::new(x, base), Point::new(x, base - height)), ink);
    }
    let font = Font::regular(2.6);
    let count = format!("{number} / {total}");
    let right = Point::new(MARGIN + width, base + 3.3);
    page.canvas.text_ending_at(right, &count, font, theme.faint_text);
    let reminder = format!("{length} mm · {}", labels.actual_size);
    let small = font.shrunk(&reminder, width - font.width(&count) - 3.0, 0.0);
    page.canvas.text(Point::new(MARGIN, right.y), &reminder, small, theme.faint_text);
    let room = width - length - 6.0;
    if room > 15.0 {
        page.canvas.text_ending_at(
            Point::new(right.x, base),
            &font.clipped(&page.name, room),
            font,
            theme.faint_text,
        );
    }
}
