//! A stroke of a brush, as a change to the source.

use serde::{Deserialize, Serialize};

use super::refusal::{Answer, Refusal};
use crate::board::CellName;
use crate::compile::Symmetry;
use crate::edit::{Brush, Document};
use crate::limits;
use crate::messages::{Message, messages};

messages! {
    enum StudioPaint {
        Unready,
        UnknownBrush,
    }
}

#[derive(Deserialize)]
#[serde(tag = "tool", rename_all = "lowercase")]
enum Tool {
    Arrow { direction: Option<String> },
    Groove,
    Marble { colour: Option<usize> },
    Gap { is_gap: bool },
}

#[derive(Deserialize)]
pub(super) struct Stroke {
    source: String,
    brush: Tool,
    cells: Vec<String>,
    symmetries: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Painted {
    source: String,
}

pub(super) fn paint(stroke: &Stroke) -> Answer<Painted> {
    let document = Document::new(&stroke.source);
    let unready = || Refusal::unfit(StudioPaint::Unready);
    let unknown = || Refusal::unfit(StudioPaint::UnknownBrush);
    let board = document.board().ok_or_else(unready)?;
    let brush = match &stroke.brush {
        Tool::Arrow { direction: None } => Brush::Arrow(None),
        Tool::Arrow { direction: Some(word) } => {
            Brush::Arrow(Some(board.grid().tiling().direction(word).ok_or_else(unknown)?))
        }
        Tool::Groove => Brush::Groove,
        Tool::Marble { colour: None } => Brush::Marble(None),
        Tool::Marble { colour: Some(index) } => {
            Brush::Marble(Some(board.colours().nth(*index).ok_or_else(unknown)?))
        }
        Tool::Gap { is_gap } => Brush::Gap(*is_gap),
    };
    let cells: Vec<CellName> =
        stroke.cells.iter().take(limits::CELLS).filter_map(|name| CellName::parse(name)).collect();
    let symmetries: Result<Vec<Symmetry>, _> =
        stroke.symmetries.iter().take(3).map(|word| word.parse()).collect();
    let symmetries = symmetries.map_err(|fault| Refusal::unfit(Message::verbatim(fault)))?;
    let source = document.painted(brush, &cells, &symmetries)?.ok_or_else(unready)?;
    Ok(Painted { source })
}
