//! The forms of `layout`.

use super::{blank, tilings};
use crate::board::Wrap;
use crate::edit::document::Document;
use crate::edit::forms::form::{Field, Form, Input, Role, Section};
use crate::edit::forms::phrase::{Phrase, Value};
use crate::edit::sketch::Sketch;
use crate::messages::{Message, messages};
use crate::syntax::tree::{Family, Layout, Number};

/// The key of a layout that only the text can describe.
const HAND_MADE: &str = "layout";

/// The forms of a square layout, each with the sides that meet when it is chosen.
const SQUARES: [(&str, Wrap); 3] = [
    ("layout square", Wrap { east_west: false, north_south: false }),
    ("layout cylinder", Wrap { east_west: true, north_south: false }),
    ("layout torus", Wrap { east_west: true, north_south: true }),
];

const ROSETTE: &str =
    " {\n  rosette petals {} at 40mm radius 40mm\n  circle rim at (0mm, 0mm) radius 80mm\n}";

const WEB: &str = " {
  spokes rays {} radius 30mm to 90mm
  polygon inner {} radius 30mm
  polygon middle {} radius 50mm
  polygon outer {} radius 70mm
  polygon rim {} radius 90mm
}";

const WHEEL: &str = " {
  spokes rays {} radius 0mm to 90mm
  circles rings at (0mm, 0mm) radius 30mm to 90mm step 30mm
}";

/// Small, since it is easier to draw more than to take away.
const NINE_POINTS: &str = r"layout points {
  o-o-o
  |\|/|
  o-o-o
  |/|\|
  o-o-o
}";

const MORRIS: &str = "layout points {
  o-----o-----o
  |     |     |
  | o---o---o |
  | |   |   | |
  | | o-o-o | |
  | | |   | | |
  o-o-o   o-o-o
  | | |   | | |
  | | o-o-o | |
  | |   |   | |
  | o---o---o |
  |     |     |
  o-----o-----o
}";

messages! {
    pub(super) enum LayoutForm {
        Square,
        Cylinder, CylinderHint,
        Torus, TorusHint,
        Hex,
        HexTriangle,
        HexRhombus,
        Triangles,
        TrianglesHexagon,
        Rings,
        Rosette,
        Star,
        Web,
        Wheel,
        Points, PointsHint,
        Morris,
        HandMade, HandMadeHint,
        Width,
        Height,
        Side,
        RingCount,
        Spokes,
        Petals,
        Tips,
        Skip,
    }
}

pub(super) fn forms() -> Vec<Form> {
    use LayoutForm as Say;
    let first = |label, input| Field::new("first", " {}", label, input);
    let second = |label, input| Field::new("second", " x {}", label, input);
    let side = |usual| first(Say::Side, Input::count(2, usual, 25));
    let width = |usual| first(Say::Width, Input::count(1, usual, 64));
    let height = |usual| second(Say::Height, Input::count(1, usual, 64));
    let sized = |key: &str, name: Say, small_size: &str| {
        layout(key, name).drawn(sketch(&format!("{key}{small_size}")))
    };
    let wrapped = |key, name: Say, hint: Say, sketch| {
        let form = layout(key, name).headed("layout square").hinted(hint).drawn(sketch);
        form.with(width(7)).with(height(6))
    };
    let tube = || Sketch::new(&["####"; 4]).hop([0, 0], [3, 0]);
    let arcs = |key, name: Say, example: &str| {
        layout(key, name).headed("layout arcs").drawn(sketch(&format!("layout arcs{example}")))
    };
    let counted = |key, name, curves: &'static str, label: Say, input| {
        arcs(key, name, &curves.replace("{}", "6")).with(Field::new("first", curves, label, input))
    };
    let points = |key, name: Say, picture: &str| {
        layout(key, name).headed(picture).hinted(Say::PointsHint).drawn(sketch(picture))
    };
    let mut forms = vec![
        sized("layout square", Say::Square, " 4 x 4").with(width(7)).with(height(6)),
        sized("layout hex", Say::Hex, " 3").with(side(4)),
        sized("layout hex triangle", Say::HexTriangle, " 4").with(side(7)),
        sized("layout hex rhombus", Say::HexRhombus, " 3 x 4").with(width(6)).with(height(6)),
        sized("layout triangles", Say::Triangles, " 3").with(side(6)),
        sized("layout triangles hexagon", Say::TrianglesHexagon, " 2").with(side(3)),
        wrapped("layout cylinder", Say::Cylinder, Say::CylinderHint, tube()),
        wrapped("layout torus", Say::Torus, Say::TorusHint, tube().hop([3, 0], [3, 3])),
        sized("layout rings", Say::Rings, " 2 x 8")
            .with(first(Say::RingCount, Input::count(1, 4, 32)))
            .with(second(Say::Spokes, Input::count(3, 12, 64))),
        counted("layout arcs", Say::Rosette, ROSETTE, Say::Petals, Input::count(3, 8, 12)),
        counted("layout wheel", Say::Wheel, WHEEL, Say::Spokes, Input::count(3, 8, 16)),
        counted("layout web", Say::Web, WEB, Say::Spokes, Input::count(3, 8, 16)),
        arcs("layout star", Say::Star, " { star rays 8 radius 90mm skip 3 }")
            .with(Field::new(
                "first",
                " {\n  star rays {} radius 90mm",
                Say::Tips,
                Input::count(5, 8, 12),
            ))
            .with(Field::new("second", " skip {}\n}", Say::Skip, Input::count(2, 3, 5))),
        points("layout points", Say::Points, NINE_POINTS),
        points("layout morris", Say::Morris, MORRIS),
        layout(HAND_MADE, Say::HandMade).hinted(Say::HandMadeHint).unoffered(),
    ];
    forms.extend(tilings::forms());
    forms
}

pub(super) fn layout(key: &str, name: impl Into<Message>) -> Form {
    Form::new(key, Section::Board, Role::Layout).named(name)
}

/// A tile's picture is the layout itself, at a small size.
fn sketch(example: &str) -> Sketch {
    let board = Document::new(example).into_board();
    board.map(|board| Sketch::of_layout(board.grid())).unwrap_or_default()
}

/// The lines of a star must pass its middle, so with fewer tips they skip fewer.
pub(in crate::edit::forms) fn within_bounds(layout: Phrase) -> Phrase {
    let sizes = layout.number("first").zip(layout.number("second"));
    let Some((tips, skip)) = sizes.filter(|_| layout.form.key == "layout star") else {
        return layout;
    };
    layout.with("second", Value::Number(skip.min(((tips - 1.0) / 2.0).floor())))
}

/// The sides that meet, if it is a form of the square layout.
pub(in crate::edit::forms) fn wrap_of(form: &Form) -> Option<Wrap> {
    SQUARES.iter().find(|(key, _)| *key == form.key).map(|(_, wrap)| *wrap)
}

pub(in crate::edit::forms) fn read(layout: &Layout, written: &str, wrap: Wrap) -> Option<Phrase> {
    let sized = |key, first: &Number, second: Option<&Number>| {
        Some(
            blank(key)?.with("first", Value::count(first)).with("second", second.map(Value::count)),
        )
    };
    let says_all =
        |phrase: &Phrase| phrase.spelled().split_whitespace().eq(written.split_whitespace());
    match layout {
        Layout::Square(width, height) => {
            let seams = usize::from(wrap.east_west) + usize::from(wrap.north_south);
            sized(SQUARES[seams].0, width, Some(height))
        }
        Layout::Hex(side) => sized("layout hex", side, None),
        Layout::HexTriangle(side) => sized("layout hex triangle", side, None),
        Layout::HexRhombus(width, height) => sized("layout hex rhombus", width, Some(height)),
        Layout::Triangles(side) => sized("layout triangles", side, None),
        Layout::TrianglesHexagon(side) => sized("layout triangles hexagon", side, None),
        Layout::Rings(rings, spokes) => sized("layout rings", rings, Some(spokes)),
        Layout::Arcs(curves) => {
            let guesses = match &curves.first()?.value.family {
                Family::Rosette { petals, .. } => vec![sized("layout arcs", petals, None)],
                Family::Star { corners, skip, .. } => {
                    vec![sized("layout star", corners, Some(skip))]
                }
                Family::Spokes { count, .. } => {
                    ["layout web", "layout wheel"].map(|key| sized(key, count, None)).into()
                }
                Family::Circle { .. }
                | Family::Circles { .. }
                | Family::Segment { .. }
                | Family::Polygon { .. } => Vec::new(),
            };
            guesses.into_iter().flatten().find(says_all).or_else(|| blank(HAND_MADE))
        }
        Layout::Points(_) => {
            blank("layout morris").filter(says_all).or_else(|| blank("layout points"))
        }
        Layout::Tiling { name, extent } => tilings::read(name, extent),
        Layout::SquarePicture(_) | Layout::HexPicture(_) | Layout::Free { .. } => blank(HAND_MADE),
    }
}
