//! The forms of `layout tiling`, one for each pattern.

use super::blank;
use super::layouts::{LayoutForm, layout};
use crate::board::Board;
use crate::edit::document::Document;
use crate::edit::forms::form::{Field, Form, Input};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::sketch::Sketch;
use crate::layout::Pattern;
use crate::messages::messages;
use crate::syntax::tree::{TilingExtent, Word};

/// About so many cells show a pattern on its tile, and so many make a first board.
const CELLS_ON_TILE: usize = 16;
const CELLS_AT_FIRST: usize = 40;
const MOST_REPEATS: u32 = 24;

messages! {
    enum TilingForm {
        Name { pattern: &'static str },
        Outline,
        Patches,
        Round,
        Radius,
    }
}

fn key(pattern: Pattern) -> String {
    format!("layout tiling {}", pattern.name)
}

pub(super) fn forms() -> impl Iterator<Item = Form> {
    Pattern::ALL.into_iter().map(form)
}

fn form(pattern: Pattern) -> Form {
    use TilingForm as Say;
    let key = key(pattern);
    // The least size that has so many cells, and its board.
    let grown = |cells: usize, size: fn(u32) -> String| -> Option<(u32, Board)> {
        let board = |number| Document::new(&format!("{key} {}", size(number))).into_board();
        let mut boards = (1..MOST_REPEATS).filter_map(|number| Some((number, board(number)?)));
        boards.find(|(_, board)| board.grid().len() >= cells)
    };
    let round = |radius: u32| radius.to_string();
    let square = |side: u32| format!("{side} x {side}");
    let usual = |size| {
        Input::count(1, grown(CELLS_AT_FIRST, size).map_or(1, |(number, _)| number), MOST_REPEATS)
    };
    let sketch = grown(CELLS_ON_TILE, round).map(|(_, board)| Sketch::of_layout(board.grid()));

    let outlines = Input::choice([("round", Say::Round), ("patches", Say::Patches)]);
    layout(&key, Say::Name { pattern: pattern.name })
        .drawn(sketch.unwrap_or_default())
        .with(Field::new("outline", "", Say::Outline, outlines))
        .with(
            Field::new("radius", " {}", Say::Radius, usual(round)).needing_word("outline", "round"),
        )
        .with(
            Field::new("first", " {}", LayoutForm::Width, usual(square))
                .needing_word("outline", "patches"),
        )
        .with(
            Field::new("second", " x {}", LayoutForm::Height, usual(square))
                .needing_word("outline", "patches"),
        )
}

pub(super) fn read(name: &Word, extent: &TilingExtent) -> Option<Phrase> {
    let phrase = blank(&key(Pattern::named(&name.value)?))?;
    Some(match extent {
        TilingExtent::Radius(steps) => {
            phrase.with("outline", Value::word("round")).with("radius", Value::count(steps))
        }
        TilingExtent::Patches(across, up) => phrase
            .with("outline", Value::word("patches"))
            .with("first", Value::count(across))
            .with("second", Value::count(up)),
    })
}
