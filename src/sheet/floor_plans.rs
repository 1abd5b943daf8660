//! A small plan of each upper floor, which on the board itself lies over other cells.

use kurbo::{Point, Rect, Size, Vec2};

use super::flow::{Draw, Note, side_by_side};
use super::font::Font;
use super::lettering::Captions;
use super::page::{Canvas, Form, Ink, union};
use super::style::Style;
use super::words::SheetHeading;
use super::zones::{self, Zone};
use super::{fills, lettering, marble};
use crate::board::{Cell, Piece};
use crate::engine::Position;

/// Without a position, they show the start.
pub(super) fn note<'n>(style: Style<'n>, position: Option<&'n Position>) -> Note<'n> {
    let grid = style.board.grid();
    let upstairs = &style.board.design().start[grid.ground().count()..];
    // An empty floor 2 shows well enough on the board, unless there are more above it.
    if position.is_none() && grid.floors() <= 2 && upstairs.iter().all(Option::is_none) {
        return Vec::new();
    }
    let plans =
        (2..=grid.floors()).map(|floor| plan(style, floor, 2.6 * style.measure.text, position));
    side_by_side(plans, style.measure.width, Vec2::new(8.0, 2.0))
}

/// The cells are `pitch` apart, or as far as there is room for.
pub(super) fn plan<'p>(
    style: Style<'p>,
    floor: u16,
    pitch: f64,
    position: Option<&'p Position>,
) -> (Size, Draw<'p>) {
    let measure = style.measure;
    let grid = style.board.grid();
    let cells: Vec<Cell> = grid.cells().filter(|&cell| grid.name(cell).floor == floor).collect();
    let place =
        |cell| Point::new(f64::from(grid.name(cell).column), -f64::from(grid.name(cell).row));
    let extent = union(cells.iter().map(|&cell| Rect::from_center_size(place(cell), (1.0, 1.0))));
    let top = 1.8 * measure.text;
    let largest =
        (measure.width / extent.width()).min((measure.height - 2.0 * top) / extent.height());
    let pitch = pitch.min(largest);
    let heading = style.say(SheetHeading::Floor { floor });
    let font = style.small_font();
    let width = (extent.width() * pitch).max(font.width(&heading));
    let draw = move |canvas: &mut Canvas, at: Point| {
        canvas.text(at + Vec2::new(0.0, 1.3 * measure.text), &heading, font, style.theme.text);
        let captions = Captions::printed(style.board);
        let captions = if position.is_some() { captions.with_names() } else { captions };
        for &cell in &cells {
            let middle = at + (place(cell) - extent.origin()) * pitch + Vec2::new(0.0, top);
            let name = captions.upstairs(cell);
            let piece =
                position.map_or(style.board.design().start[cell.index()], |it| it.piece(cell));
            draw_cell(canvas, style, cell, piece, &name, middle, pitch);
            // A marble hides its cell's name, which a move may need.
            if position.is_some() && piece.is_some() {
                lettering::tag(canvas, &name, middle, pitch, style.theme.name);
            }
        }
    };
    (Size::new(width, extent.height() * pitch + top), Box::new(draw))
}

fn draw_cell(
    canvas: &mut Canvas,
    style: Style,
    cell: Cell,
    piece: Option<Piece>,
    name: &str,
    middle: Point,
    pitch: f64,
) {
    let Style { board, theme, .. } = style;
    let holds_it = |zone: &Zone| zone.parts.iter().any(|cells| cells.contains(cell));
    let zone = zones::all(board).into_iter().find(holds_it);
    let plain = (theme.cell, Ink::line(theme.grid, 0.03 * pitch));
    let (tint, ink) = zone.map_or(plain, |zone| fills::of_zone(theme, zone.look, pitch));
    canvas.draw(Form::Circle(middle, 0.46 * pitch), ink.filled(Some(tint)));
    if let Some(piece) = piece {
        marble::draw(canvas, board, theme, piece, middle, 0.38 * pitch);
    } else {
        let font = Font::regular(0.32 * pitch).shrunk(name, 0.8 * pitch, 0.0);
        canvas.centred_text(middle, name, font, fills::ink_on(tint, theme.name));
    }
}
