//! A small sound board for each kind of layout, with comments that teach the language.

use crate::cli::args::Starter;
use crate::edit::quoted;
use crate::layout::Pattern;
use crate::messages::{Language, Message, messages};

messages! {
    enum StarterNote {
        Opening,
        About,
        Square,
        Picture,
        Hex,
        Triangles,
        Rings,
        Arcs,
        Free,
        Floors,
        Points,
        Star,
        Wrapped,
        Tiling,
        SquareArrows,
        DrawnArrows,
        HexArrows,
        RingArrows,
        WrappedArrows,
        Strips,
        Petals,
        Rays,
        Tilt,
        Players,
        Supply,
        Roll,
        Place,
        Steps,
        Surround,
        KeepApart,
        Score,
        Pitch,
        Overlay,
    }
}

/// A comment, and the statements under it.
type Paragraph<'p> = (StarterNote, &'p str);

const PLAYERS: Paragraph = (StarterNote::Players, "players light, dark");
const ROLL: Paragraph = (StarterNote::Roll, "move roll\nwin when line 4");
const PLACE: Paragraph = (StarterNote::Place, "move place\nwin when line 3");

const PICTURE: &str = "\
layout square {
  - o o o o -
  o o o o o o
  o o o o o o
  o o o o o o
  o o o o o o
  - o o o o -
}";

const DRAWN_ARROWS: &str = "\
arrows {
  - ^ ^ ^ > -
  < ^ ^ ^ > >
  < < . . > >
  < < . . > >
  < < v v v >
  - < v v v -
}";

const HEX_ARROWS: &str = "\
arrows southwest in rows 1 to 3
arrows northeast in rows 5 to 7";

const ARCS: &str = "\
layout arcs {
  rosette petals 6 at 40mm radius 40mm
  circle rim at (0mm, 0mm) radius 80mm
}";

const FREE: &str = "\
layout free {
  cell a1 at (-50mm, -30mm)
  cell b1 at (0mm, -30mm)
  cell c1 at (50mm, -30mm)
  cell a2 at (-25mm, 15mm)
  cell b2 at (0mm, 0mm)
  cell c2 at (25mm, 15mm)
  cell b3 at (0mm, 60mm)
  line a1 b1 c1
  line a1 a2 b3
  line c1 c2 b3
  line a1 b2 c2
  line c1 b2 a2
  line b1 b2 b3
}";

const POINTS: &str = "\
layout points {
  o---o---o
  |\\  |  /|
  | o-o-o |
  | |   | |
  o-o   o-o
  | |   | |
  | o-o-o |
  |/  |  \\|
  o---o---o
}";

const STEPS: &str = "\
start light in a1 + e5 + b3 + d3
start dark in a5 + e1 + c2 + c4
move step
win when line 3";

const STAR: &str = "\
layout arcs {
  star rays 8 radius 80mm skip 3
}";

/// A tiling's size and pitch, which suit A4, and a game that its lines are long enough for.
fn on_tiling(name: &str) -> (&'static str, u32, &'static [Paragraph<'static>]) {
    const TILT: Paragraph = (StarterNote::Tilt, "grooves south along any");
    const SURROUND: Paragraph = (StarterNote::Surround, "move place\nwin when surround enemy");
    const APART: Paragraph = (StarterNote::KeepApart, "move place\nlose when line 2");
    match name {
        "octagons" => ("3 x 3", 17, &[TILT, PLAYERS, ROLL]),
        "kagome" => ("3", 15, &[PLAYERS, PLACE]),
        "dodecagons" => ("1", 9, &[PLAYERS, APART]),
        "wheels" => ("2", 15, &[PLAYERS, APART]),
        "medallions" => ("2", 14, &[TILT, PLAYERS, ROLL]),
        "snub-hexagons" => ("3", 15, &[PLAYERS, SURROUND]),
        "snub-squares" => ("3 x 3", 17, &[PLAYERS, SURROUND]),
        "stripes" => ("4 x 3", 20, &[PLAYERS, PLACE]),
        "rhombille" | "kites" => ("4", 20, &[TILT, PLAYERS, ROLL]),
        "tetrakis" => ("3 x 3", 20, &[PLAYERS, SURROUND]),
        "triakis" | "kisrhombille" => ("2 x 2", 15, &[PLAYERS, SURROUND]),
        "houses" => ("6 x 3", 20, &[PLAYERS, APART]),
        _ => ("3 x 3", 19, &[PLAYERS, APART]),
    }
}

fn tiling(name: &str) -> Vec<(StarterNote, String)> {
    let (size, pitch, game) = on_tiling(name);
    let mut paragraphs = vec![(StarterNote::Tiling, format!("layout tiling {name} {size}"))];
    paragraphs.extend(game.iter().cloned().map(owned));
    paragraphs.push((StarterNote::Pitch, format!("print pitch {pitch}mm, chequered")));
    paragraphs
}

fn owned((note, statements): Paragraph) -> (StarterNote, String) {
    (note, statements.to_owned())
}

fn paragraphs(starter: Starter) -> Vec<(StarterNote, String)> {
    use StarterNote as Note;
    let rolling = |layout, slopes| vec![layout, slopes, PLAYERS, ROLL];
    let paragraphs = match starter {
        Starter::Square => vec![
            (Note::Square, "layout square 7 x 6"),
            (Note::SquareArrows, "arrows south"),
            PLAYERS,
            ROLL,
            (Note::Overlay, "print overlay"),
        ],
        Starter::Picture => rolling((Note::Picture, PICTURE), (Note::DrawnArrows, DRAWN_ARROWS)),
        Starter::Hex => rolling((Note::Hex, "layout hex 4"), (Note::HexArrows, HEX_ARROWS)),
        Starter::Triangles => rolling(
            (Note::Triangles, "layout triangles hexagon 2"),
            (Note::Strips, "grooves outward along any"),
        ),
        Starter::Rings => {
            rolling((Note::Rings, "layout rings 4 x 10"), (Note::RingArrows, "arrows inward"))
        }
        Starter::Arcs => {
            rolling((Note::Arcs, ARCS), (Note::Petals, "grooves outward along petals"))
        }
        Starter::Free => vec![(Note::Free, FREE), PLAYERS, PLACE],
        Starter::Floors => vec![
            (Note::Floors, "layout square 5 x 5\nfloors 2"),
            (Note::Supply, "players light, dark\nsupply 16"),
            (Note::Score, "move place\nscore most in floor 2"),
        ],
        Starter::Points => vec![(Note::Points, POINTS), PLAYERS, (Note::Steps, STEPS)],
        Starter::Star => rolling((Note::Star, STAR), (Note::Rays, "grooves outward along rays")),
        Starter::Wrapped => rolling(
            (Note::Wrapped, "layout square 7 x 6\nwrap east-west"),
            (Note::WrappedArrows, "arrows south"),
        ),
        Starter::AnyTiling => return tiling(Pattern::ALL[0].name),
        Starter::Tiling(pattern) => return tiling(pattern.name),
    };
    paragraphs.into_iter().map(owned).collect()
}

pub(super) fn source(starter: Starter, title: &str, language: Language) -> String {
    let word = |note: StarterNote| Message::from(note).word(language);
    let comment =
        |note| -> String { word(note).lines().map(|line| format!("# {line}\n")).collect() };
    let mut parts = vec![
        comment(StarterNote::Opening),
        format!("board {}\nabout {}\n", quoted(title), quoted(&word(StarterNote::About))),
    ];
    for (note, statements) in paragraphs(starter) {
        parts.push(format!("{}{statements}\n", comment(note)));
    }
    parts.join("\n")
}
