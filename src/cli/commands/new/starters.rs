//! A small sound board for each kind of layout, with comments that teach the language.

use crate::cli::args::Starter;
use crate::edit::quoted;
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
        SquareArrows,
        DrawnArrows,
        HexArrows,
        RingArrows,
        Strips,
        Petals,
        Players,
        Supply,
        Roll,
        Place,
        Score,
        Overlay,
    }
}

/// A comment, and the statements under it.
type Paragraph = (StarterNote, &'static str);

const PLAYERS: Paragraph = (StarterNote::Players, "players light, dark");
const ROLL: Paragraph = (StarterNote::Roll, "move roll\nwin when line 4");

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

fn paragraphs(starter: Starter) -> Vec<Paragraph> {
    use StarterNote as Note;
    let rolling = |layout, slopes| vec![layout, slopes, PLAYERS, ROLL];
    match starter {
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
        Starter::Free => {
            vec![(Note::Free, FREE), PLAYERS, (Note::Place, "move place\nwin when line 3")]
        }
        Starter::Floors => vec![
            (Note::Floors, "layout square 5 x 5\nfloors 2"),
            (Note::Supply, "players light, dark\nsupply 16"),
            (Note::Score, "move place\nscore most in floor 2"),
        ],
    }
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
