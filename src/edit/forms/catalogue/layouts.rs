//! The forms of `layout`.

use super::blank;
use crate::edit::document::Document;
use crate::edit::forms::form::{Field, Form, Input, Role, Section};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::sketch::Sketch;
use crate::messages::messages;
use crate::syntax::tree::{Family, Layout, Number};

/// The key of a layout that only the text can describe.
pub(super) const HAND_MADE: &str = "layout";

const ROSETTE: &str =
    " {\n  rosette petals {} at 40mm radius 40mm\n  circle rim at (0mm, 0mm) radius 80mm\n}";

messages! {
    enum LayoutForm {
        Square,
        Hex,
        HexTriangle,
        HexRhombus,
        Triangles,
        TrianglesHexagon,
        Rings,
        Rosette,
        HandMade,
        HandMadeHint,
        Width,
        Height,
        Side,
        RingCount,
        Spokes,
        Petals,
    }
}

pub(super) fn forms() -> Vec<Form> {
    use LayoutForm as Say;
    let first = |label, input| Field::new("first", " {}", label, input);
    let second = |label, input| Field::new("second", " x {}", label, input);
    let side = |usual| first(Say::Side, Input::count(2, usual, 25));
    let width = |usual| first(Say::Width, Input::count(1, usual, 64));
    let height = |usual| second(Say::Height, Input::count(1, usual, 64));
    vec![
        layout("layout square", Say::Square, " 4 x 4").with(width(7)).with(height(6)),
        layout("layout hex", Say::Hex, " 3").with(side(4)),
        layout("layout hex triangle", Say::HexTriangle, " 4").with(side(7)),
        layout("layout hex rhombus", Say::HexRhombus, " 3 x 4").with(width(6)).with(height(6)),
        layout("layout triangles", Say::Triangles, " 3").with(side(6)),
        layout("layout triangles hexagon", Say::TrianglesHexagon, " 2").with(side(3)),
        layout("layout rings", Say::Rings, " 2 x 8")
            .with(first(Say::RingCount, Input::count(1, 4, 32)))
            .with(second(Say::Spokes, Input::count(3, 12, 64))),
        layout("layout arcs", Say::Rosette, &ROSETTE.replace("{}", "6")).with(Field::new(
            "first",
            ROSETTE,
            Say::Petals,
            Input::count(3, 8, 12),
        )),
        Form::new(HAND_MADE, Section::Board, Role::Layout)
            .named(Say::HandMade)
            .hinted(Say::HandMadeHint),
    ]
}

/// Its picture is the layout itself, at a small size.
fn layout(key: &str, name: LayoutForm, small_size: &str) -> Form {
    let example = Document::new(&format!("{key}{small_size}")).into_board();
    let sketch = example.map(|board| Sketch::of_layout(board.grid())).unwrap_or_default();
    Form::new(key, Section::Board, Role::Layout).named(name).drawn(sketch)
}

pub(in crate::edit::forms) fn read(layout: &Layout, written: &str) -> Option<Phrase> {
    let sized = |key, first: &Number, second: Option<&Number>| {
        Some(
            blank(key)?.with("first", Value::count(first)).with("second", second.map(Value::count)),
        )
    };
    match layout {
        Layout::Square(width, height) => sized("layout square", width, Some(height)),
        Layout::Hex(side) => sized("layout hex", side, None),
        Layout::HexTriangle(side) => sized("layout hex triangle", side, None),
        Layout::HexRhombus(width, height) => sized("layout hex rhombus", width, Some(height)),
        Layout::Triangles(side) => sized("layout triangles", side, None),
        Layout::TrianglesHexagon(side) => sized("layout triangles hexagon", side, None),
        Layout::Rings(rings, spokes) => sized("layout rings", rings, Some(spokes)),
        Layout::Arcs(curves) => {
            let rosette = curves.iter().find_map(|curve| match &curve.value.family {
                Family::Rosette { petals, .. } => sized("layout arcs", petals, None),
                _ => None,
            });
            let says_all = |phrase: &Phrase| {
                phrase.spelled().split_whitespace().eq(written.split_whitespace())
            };
            rosette.filter(says_all).or_else(|| blank(HAND_MADE))
        }
        Layout::SquarePicture(_) | Layout::HexPicture(_) | Layout::Free { .. } => blank(HAND_MADE),
        Layout::Points(_) | Layout::Tiling { .. } => blank(HAND_MADE),
    }
}
