//! The key to the marks on the board.

use kurbo::{Point, Rect, Vec2};

use super::flow::{Note, Row, side_by_side, space};
use super::grooves::{Swatch, arrowhead};
use super::page::{Canvas, Form, Ink};
use super::seams::{Band, Seam};
use super::style::Style;
use super::theme::Theme;
use super::trace::Thread;
use super::view::View;
use super::words::SheetMeaning;
use super::zones::{self, Look, Zone};
use super::{fills, gaps, marble, obstacles, overlay};
use crate::board::{Board, Colour, Direction, Overlay, Piece, Tiling};
use crate::describe::{can_appear, facings, grooves};
use crate::geometry::unit;
use crate::messages::{Language, Message};

/// The signs that a board uses, each with its meaning.
pub(super) struct Key(Vec<(Sign, String)>);

#[derive(Clone, Copy)]
enum Sign {
    Marble(Piece),
    Groove(Swatch),
    Forward(Colour, Direction),
    /// The one with this number.
    Zone {
        number: usize,
        look: Look,
        is_round: bool,
    },
    MarkedLine,
    /// The one with this number.
    AddedLine(usize),
    Seam(Seam),
    Upstairs,
    OuterRing,
    Gap,
    UnusedHole,
}

impl Key {
    pub fn new(view: &View, overlay: Option<Overlay>, language: Language) -> Self {
        let board = view.board;
        let floors = board.grid().floors();
        let has_marked_lines =
            view.threads().iter().any(|thread| matches!(thread, Some(Thread::Marked(_))));
        let added_lines = board.grid().lines().iter().filter(|line| line.added).count();
        let zones = zones::all(board);
        let is_round = view.has_dots();
        let wrap = board.grid().wrap();
        let has_gaps = overlay.is_none() && !gaps::enclosed(view).is_empty();
        let has_unused_holes = !overlay::unused_holes(view, overlay).is_empty();

        let mut signs: Vec<Sign> =
            board.pieces().filter(|&piece| can_appear(board, piece)).map(Sign::Marble).collect();
        signs.extend(board.seats().zip(facings(board)).map(|(seat, way)| Sign::Forward(seat, way)));
        signs.extend(swatches(board).into_iter().map(Sign::Groove));
        signs.extend((0..).zip(&zones).map(|(number, it)| Sign::Zone {
            number,
            look: it.look,
            is_round,
        }));
        signs.extend((0..added_lines.min(Theme::ADDED_LOOKS)).map(Sign::AddedLine));
        for (sign, is_used) in [
            (Sign::MarkedLine, has_marked_lines),
            (Sign::Seam(Seam::EastWest), wrap.east_west),
            (Sign::Seam(Seam::NorthSouth), wrap.north_south),
            (Sign::Upstairs, floors > 1),
            (Sign::OuterRing, floors > 3),
            (Sign::Gap, has_gaps),
            (Sign::UnusedHole, has_unused_holes),
        ] {
            if is_used {
                signs.push(sign);
            }
        }
        Self(
            signs
                .into_iter()
                .map(|sign| (sign, sign.meaning(board, &zones).word(language)))
                .collect(),
        )
    }

    /// For diagrams that show each floor apart.
    pub fn without_floors(mut self) -> Self {
        self.0.retain(|(sign, _)| !matches!(sign, Sign::Upstairs | Sign::OuterRing));
        self
    }

    pub fn note<'n>(&self, style: Style<'n>) -> Note<'n> {
        let measure = style.measure;
        let side = style.sign_size();
        let entries = self.0.iter().map(|&(sign, ref meaning)| {
            style.explained(meaning, measure.width, move |canvas, at| sign.draw(canvas, style, at))
        });
        let lead = 0.35 * measure.text;
        let mut rows = vec![Row { holds_next: true, lead, ..space(lead) }];
        rows.extend(side_by_side(entries, measure.width, Vec2::new(0.7 * side, 0.2 * side)));
        rows.push(space(0.2 * measure.text));
        rows
    }
}

fn swatches(board: &Board) -> Vec<Swatch> {
    let mut swatches = Vec::new();
    if !board.design().grooves.is_empty() {
        swatches.extend([Swatch::Arrow, Swatch::End]);
    }
    let entries = grooves::entries(board, &board.design().players);
    if board.has_crossing_grooves() && !entries.is_empty() {
        swatches.push(Swatch::Choice);
    }
    if grooves::may_stay_or_roll(board, &entries) {
        swatches.push(Swatch::EndingChoice);
    }
    swatches
}

impl Sign {
    fn meaning(self, board: &Board, zones: &[Zone]) -> Message {
        match self {
            Self::Marble(piece) => {
                let colour = board.colour_word(piece.colour());
                let Some(kind) = piece.kind() else { return colour };
                SheetMeaning::Kind { colour, kind: board.kind_word(kind) }.into()
            }
            Self::Forward(seat, _) => {
                SheetMeaning::Forward { colour: board.colour_word(seat) }.into()
            }
            Self::Zone { number, .. } => zones[number].meaning(board),
            Self::Groove(Swatch::Arrow) => SheetMeaning::Groove.into(),
            Self::Groove(Swatch::End) => SheetMeaning::GrooveEnd.into(),
            Self::Groove(Swatch::Choice) => SheetMeaning::GrooveChoice.into(),
            Self::Groove(Swatch::EndingChoice) => SheetMeaning::EndingChoice.into(),
            Self::MarkedLine => SheetMeaning::MarkedLine.into(),
            Self::AddedLine(0) => SheetMeaning::AddedLine.into(),
            Self::AddedLine(_) => SheetMeaning::AnotherLine.into(),
            Self::Seam(Seam::EastWest) => SheetMeaning::SidesMeet.into(),
            Self::Seam(Seam::NorthSouth) => SheetMeaning::EndsMeet.into(),
            Self::Upstairs if !board.design().print.names => SheetMeaning::NamelessUpstairs.into(),
            Self::Upstairs => SheetMeaning::Upstairs.into(),
            Self::OuterRing => SheetMeaning::OuterRing.into(),
            Self::Gap => SheetMeaning::Gap.into(),
            Self::UnusedHole => SheetMeaning::UnusedHole.into(),
        }
    }

    fn draw(self, canvas: &mut Canvas, style: Style, at: Point) {
        let Style { board, theme, .. } = style;
        let side = style.sign_size();
        let square = Rect::from_center_size(at, (0.9 * side, 0.9 * side));
        let cell_ink = Ink::line(theme.grid, 0.3).filled(Some(theme.cell));
        match self {
            Self::Marble(piece) => marble::draw(canvas, board, theme, piece, at, side / 2.0),
            Self::Groove(swatch) => swatch.draw(canvas, theme, at, 0.94 * side),
            Self::Forward(_, way) => {
                let ahead = unit(-Tiling::Square.angle(way));
                let shaft = Form::line(at - ahead * (0.42 * side), at + ahead * (0.1 * side));
                canvas.draw(shaft, Ink::line(theme.arrow, 0.12 * side));
                let head = arrowhead(at + ahead * (0.2 * side), ahead, 0.48 * side);
                canvas.draw(head, Ink::fill(theme.arrow));
            }
            Self::Zone { look, is_round: false, .. } => {
                let (tint, ink) = fills::of_zone(theme, look, 1.9 * side);
                canvas.draw(Form::Rect(square), ink.filled(Some(tint)));
            }
            Self::Zone { look, is_round: true, .. } => {
                let (tint, ink) = fills::of_zone(theme, look, 1.15 * side);
                canvas.draw(Form::Circle(at, 0.42 * side), Ink::fill(tint));
                canvas.draw(Form::Circle(at, 0.5 * side), ink);
            }
            Self::MarkedLine => {
                let corner = at + Vec2::new(-0.4, -0.4) * side;
                let ink = theme.marked_line(0, 2.6 * side);
                for way in [Vec2::new(0.85, 0.0), Vec2::new(0.0, 0.85)] {
                    canvas.draw(Form::line(corner, corner + way * side), ink);
                }
            }
            Self::AddedLine(index) => {
                let ends = [-0.45, 0.45].map(|way| at + Vec2::new(way, -way) * side);
                for ink in theme.added_line(index, 1.7 * side) {
                    canvas.draw(Form::line(ends[0], ends[1]), ink);
                }
                for end in ends {
                    canvas.draw(Form::Circle(end, 0.11 * side), Ink::fill(theme.border));
                }
            }
            Self::Seam(seam) => {
                let (thin, long) = (0.26 * side, 1.1 * side);
                for way in [-0.3 * side, 0.3 * side] {
                    let area = match seam {
                        Seam::EastWest => Rect::from_center_size((at.x + way, at.y), (thin, long)),
                        Seam::NorthSouth => {
                            Rect::from_center_size((at.x, at.y + way), (long, thin))
                        }
                    };
                    Band { seam, area }.draw(canvas, theme);
                }
            }
            Self::Upstairs => canvas.draw(Form::Circle(at, 0.36 * side), cell_ink),
            Self::OuterRing => {
                canvas.draw(Form::Circle(at, 0.47 * side), cell_ink);
                canvas.draw(Form::Circle(at, 0.33 * side), cell_ink);
            }
            Self::Gap => gaps::draw(canvas, &obstacles::corners(square), theme, 1.8 * side),
            Self::UnusedHole => overlay::hatch(canvas, square, theme),
        }
    }
}
