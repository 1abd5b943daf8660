//! The start position in small, beside its caption and the meaning of the start marks.

use kurbo::{Point, Vec2};

use super::flow::{Measure, Note, Row, row};
use super::page::Canvas;
use super::style::Style;
use super::view::View;
use super::words::{SheetHeading, SheetMeaning};
use super::{art, marble};
use crate::board::Piece;

pub(super) fn note(style: Style<'_>) -> Note<'_> {
    let Style { board, theme, measure, .. } = style;
    let marbles = board.design().start.iter().flatten();
    let Some(&piece) = marbles.min_by_key(|piece| piece.kind()) else { return Vec::new() };
    let real = View { shown: board.grid().ground().collect(), ..View::whole(board, theme) };
    let scale = scale_for(&real, measure);
    let picture = real.bounds().size() * scale;
    let view = View { scale, ..real };
    let draw_diagram = move |canvas: &mut Canvas, at: Point| {
        canvas.place(art::diagram(&view, &board.design().start), at - view.bounds().origin());
    };

    let indent = picture.width + measure.text;
    let room_beside = measure.width - indent;
    let below = 0.5 * measure.text;
    if room_beside < 8.0 * measure.text {
        let above = Row { holds_next: true, ..caption(style, piece, measure.width) };
        return vec![above, row(picture.height + below, draw_diagram)];
    }
    let beside = caption(style, piece, room_beside);
    vec![row(picture.height.max(beside.height) + below, move |canvas, at| {
        draw_diagram(canvas, at);
        (beside.draw)(canvas, at + Vec2::new(indent, 0.0));
    })]
}

/// About half a column wide, or larger if the cells would be too small.
fn scale_for(real: &View, measure: Measure) -> f64 {
    /// The distance between the diagram's cells, at which the marbles can still be told apart.
    const LEAST_PITCH: f64 = 3.4;
    /// What fits under an overlay on A4.
    const HEIGHT: f64 = 33.0;
    let whole = real.bounds().size();
    let within = |width: f64, height: f64| (width / whole.width).min(height / whole.height);
    let usual = within(0.52 * measure.width, HEIGHT).min(1.7 * measure.text / real.unit());
    let tallest = (measure.height - 9.0 * measure.text).max(0.3 * measure.height);
    usual.max(LEAST_PITCH / real.unit()).min(within(measure.width, tallest))
}

/// The heading, over a start mark of this piece with its meaning.
fn caption(style: Style<'_>, piece: Piece, width: f64) -> Row<'_> {
    let Style { board, theme, measure, .. } = style;
    let radius = 0.33 * style.sign_size();
    let meaning = style.say(SheetMeaning::StartMark);
    let (size, draw_mark) = style.explained(&meaning, width, move |canvas, at| {
        marble::draw_start_mark(canvas, board, theme, piece, at, radius);
    });
    let heading = style.say(SheetHeading::Start);
    let font = style.heading_font().shrunk(&heading, width, 0.0);
    row(2.1 * measure.text + size.height, move |canvas, at| {
        canvas.text(at + Vec2::new(0.0, 1.3 * measure.text), &heading, font, theme.arrow);
        draw_mark(canvas, at + Vec2::new(0.0, 1.9 * measure.text));
    })
}
