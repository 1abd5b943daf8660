//! A stroke of a brush, as a change to the source.

use serde::Deserialize;

use super::refusal::{Answer, Refusal};
use super::request::Text;
use super::revision::{self, Revised};
use crate::board::{Board, CellName, Piece};
use crate::compile::Symmetry;
use crate::edit::{self, Brush, EditRefusal};
use crate::geometry::Point;
use crate::limits;
use crate::messages::{Message, messages};

/// Two mirrors and a rotation.
const MOST_SYMMETRIES: usize = 3;

messages! {
    enum StudioPaint {
        UnknownBrush,
        UnknownSymmetry { word: Message },
    }
}

#[derive(Deserialize)]
#[serde(tag = "tool", rename_all = "lowercase")]
enum Tool {
    Arrow { direction: Option<String> },
    Groove,
    Marble { colour: Option<usize>, kind: Option<String> },
    Gap { is_gap: bool },
    Line { is_closed: bool },
    Points,
}

#[derive(Deserialize)]
pub(super) struct Stroke {
    source: String,
    #[serde(default)]
    variants: Vec<String>,
    brush: Tool,
    cells: Vec<String>,
    /// The pointer's way, in the coordinates of the board's drawing.
    #[serde(default)]
    points: Vec<(f64, f64)>,
    symmetries: Vec<String>,
}

pub(super) fn paint(asked: &Stroke) -> Answer<Revised> {
    let text =
        Text { source: asked.source.clone(), variants: asked.variants.clone(), ..Text::default() };
    let target = text.target()?;
    let document = text.document();
    let board = document.board().ok_or_else(|| Refusal::unfit(EditRefusal::Unready))?;
    let brush = asked.brush.on(board).ok_or_else(|| Refusal::unfit(StudioPaint::UnknownBrush))?;
    let names = asked.cells.iter().take(limits::CELLS);
    let on_paper = |length: f64| length.clamp(-limits::LENGTH_MM, limits::LENGTH_MM);
    let stroke = edit::Stroke {
        spots: names.clone().filter_map(|name| edit::Stroke::spot(name)).collect(),
        cells: names.filter_map(|name| CellName::parse(name)).collect(),
        trail: asked.points.iter().map(|&(x, y)| Point::new(on_paper(x), on_paper(-y))).collect(),
    };
    revision::answer(target.painted(brush, &stroke, &symmetries(&asked.symmetries)?))
}

pub(super) fn symmetries(words: &[String]) -> Answer<Vec<Symmetry>> {
    let read = |word: &String| {
        let unknown = StudioPaint::UnknownSymmetry { word: Message::quoted(word) };
        word.parse().map_err(|_| Refusal::unfit(unknown))
    };
    words.iter().take(MOST_SYMMETRIES).map(read).collect()
}

impl Tool {
    /// `None` if the board has no such direction or marble.
    fn on(&self, board: &Board) -> Option<Brush> {
        Some(match self {
            Self::Arrow { direction: None } => Brush::Arrow(None),
            Self::Arrow { direction: Some(word) } => {
                Brush::Arrow(Some(board.grid().tiling().direction(word)?))
            }
            Self::Groove => Brush::Groove,
            Self::Marble { colour: None, .. } => Brush::Marble(None),
            Self::Marble { colour: Some(index), kind } => {
                let is_it = |piece: &Piece| {
                    let its_kind = piece.kind().map(|kind| &board.kind(kind).name);
                    piece.colour().index() == *index && its_kind == kind.as_ref()
                };
                Brush::Marble(Some(board.pieces().find(is_it)?))
            }
            Self::Gap { is_gap } => Brush::Gap(*is_gap),
            Self::Line { is_closed } => Brush::Line { is_closed: *is_closed },
            Self::Points => Brush::Points,
        })
    }
}
