//! Says what an example move does.

use super::sequel::{Reason, Sequel};
use super::sketch::Sketch;
use super::topic::Topic;
use crate::board::{Board, Colours, Distance, MoveKind, Movement, Piece, Pieces};
use crate::describe::{self, Paragraph, Whose};
use crate::messages::{Language, Message, messages};

messages! {
    enum ExampleCaption {
        RollsToMarble { marble: Message },
        RollsToEnd { marble: Message },
        Place { marble: Message },
        PlaceUpstairs { marble: Message },
        Spread { marble: Message, source: Message, cells: usize },
        Lift,
        Step { marble: Message, taken: usize },
        Slide { marble: Message, cells: usize },
        SlidesToMarble { marble: Message },
        SlidesToEnd { marble: Message },
        SlideByLine { marble: Message, cells: usize },
        Passes { count: usize },
        LandsOn,
        Fly { marble: Message, taken: usize },
        Jump { marble: Message, count: usize },
        Hop { marble: Message, count: usize },
        Offer,
        Advance { cells: usize },
        AdvanceTogether { own: usize, cells: usize },
        /// The mover's marbles drive others ahead of them.
        Shove { own: usize, marbles: String, form: &'static str, cells: usize },
        /// A run in which the colours are mixed.
        Shift { own: usize, all: usize, cells: usize },
        Insert { shoved: usize },
        Drop { marbles: String, form: &'static str, edge: &'static str },
        Wrap { edge: &'static str },
        Sidestep { count: usize },
        Turn { steps: usize, centre: &'static str },
        InParts { count: usize },
        Part { number: usize, text: Message },
    }

    /// What follows once a marble has arrived. `fate` is `take` or `flip`.
    enum ExampleSequel {
        Promotion { kind: Message },
        Flanked { count: usize, fate: &'static str },
        Trapped { count: usize, fate: &'static str },
        Neighbours { count: usize, fate: &'static str },
        Enclosed { count: usize },
        Line { length: u32 },
        BackAfterLine { length: u32, count: usize },
        BackAfterSquare { count: usize },
    }

    /// A marble in a caption. `role` is `subject`, `new` (as it is set down) or `source` (of a spread).
    enum ExampleMarble {
        /// The source of a spread with `same marble`.
        Same,
        Own { role: &'static str },
        OfKind { role: &'static str, kind: Message },
        Other { role: &'static str, colour: Message },
    }
}

/// The caption, under the mover's name unless the board is a puzzle.
pub(super) fn caption(board: &Board, parts: &[Sketch], language: Language) -> String {
    let of_part = |sketch| Captioner { board, sketch, language }.text();
    let text = match parts {
        [only] => of_part(only),
        _ => {
            let lead = Message::from(ExampleCaption::InParts { count: parts.len() });
            let numbered = (1..).zip(parts.iter().map(of_part));
            numbered
                .fold(lead, |all, (number, text)| all.then(ExampleCaption::Part { number, text }))
        }
    };
    let player = parts.first().map(|part| part.mover).filter(|_| !board.is_puzzle());
    Paragraph::new(board, language, player, text.word(language)).text
}

struct Captioner<'c> {
    board: &'c Board,
    sketch: &'c Sketch<'c>,
    language: Language,
}

impl Captioner<'_> {
    fn text(&self) -> Message {
        let sketch = self.sketch;
        // That sentence tells the whole move.
        if let [only] = &sketch.sequels[..]
            && only.reason.takes_back()
        {
            return sequel(only).into();
        }
        let mut text = Message::from(self.movement());
        if sketch.kind == MoveKind::Step && sketch.trail.length() > 0 {
            let count = sketch.marbles_on(sketch.trail.between());
            if count > 0 {
                text = text.then(ExampleCaption::Passes { count });
            }
            if sketch.strikes() > 0 {
                text = text.then(ExampleCaption::LandsOn);
            }
        }
        let promotion = sketch
            .promotion()
            .map(|kind| ExampleSequel::Promotion { kind: self.board.kind_word(kind) });
        promotion.into_iter().chain(sketch.sequels.iter().map(sequel)).fold(text, Message::then)
    }

    fn movement(&self) -> ExampleCaption {
        let sketch = self.sketch;
        let edge = if describe::all_end_at_rim(self.board) { "board" } else { "line" };
        match Topic::of_movement(sketch) {
            Topic::Offer => ExampleCaption::Offer,
            Topic::Drop => {
                let (marbles, form) = self.object(sketch.taken().count(), sketch.taken_colours());
                ExampleCaption::Drop { marbles, form, edge }
            }
            Topic::Wrap => ExampleCaption::Wrap { edge },
            _ => self.plain(),
        }
    }

    fn plain(&self) -> ExampleCaption {
        let sketch = self.sketch;
        let is_upstairs = self.board.grid().name(sketch.anchor).floor > 1;
        let marble = self.marble(sketch.actor(), "subject");
        let new = self.marble(sketch.actor(), "new");
        match sketch.kind {
            MoveKind::Roll if !sketch.roll.has_rolled() => ExampleCaption::Place { marble: new },
            MoveKind::Roll if sketch.roll.meets_marble => ExampleCaption::RollsToMarble { marble },
            MoveKind::Roll => ExampleCaption::RollsToEnd { marble },
            MoveKind::Place if is_upstairs => ExampleCaption::PlaceUpstairs { marble: new },
            MoveKind::Place => ExampleCaption::Place { marble: new },
            MoveKind::Spread => self.spread(new),
            MoveKind::Lift => ExampleCaption::Lift,
            MoveKind::Step => self.step(marble),
            MoveKind::Fly => ExampleCaption::Fly { marble, taken: sketch.strikes() },
            MoveKind::Jump => match sketch.strikes() {
                0 => ExampleCaption::Hop { marble, count: sketch.path.len() - 1 },
                count => ExampleCaption::Jump { marble, count },
            },
            MoveKind::Push | MoveKind::Shift => self.run(),
            MoveKind::Insert => ExampleCaption::Insert { shoved: sketch.motions.len() - 1 },
            MoveKind::Sidestep => ExampleCaption::Sidestep { count: sketch.motions.len() },
            MoveKind::Turn => self.turn(),
        }
    }

    fn step(&self, marble: Message) -> ExampleCaption {
        let sketch = self.sketch;
        let cells = sketch.trail.length();
        match sketch.measure() {
            None | Some(Distance::ONE) => ExampleCaption::Step { marble, taken: sketch.strikes() },
            Some(Distance::Range { .. }) => ExampleCaption::Slide { marble, cells },
            Some(Distance::Line) => ExampleCaption::SlideByLine { marble, cells },
            Some(Distance::Furthest) if sketch.trail.gauge.is_empty() => {
                ExampleCaption::SlidesToEnd { marble }
            }
            Some(Distance::Furthest) => ExampleCaption::SlidesToMarble { marble },
        }
    }

    fn spread(&self, marble: Message) -> ExampleCaption {
        let Sketch { trail, before, .. } = self.sketch;
        let Some(source) = trail.cells.first().and_then(|cell| before[cell.index()]) else {
            return ExampleCaption::Place { marble };
        };
        let is_same = self.sketch.rule.is_some_and(|rule| rule.pieces == Pieces::Same);
        let source =
            if is_same { ExampleMarble::Same.into() } else { self.marble(source, "source") };
        ExampleCaption::Spread { marble, source, cells: trail.length() }
    }

    fn turn(&self) -> ExampleCaption {
        let movement = self.sketch.rule.map(|rule| &rule.movement);
        let may_be_filled = matches!(movement, Some(Movement::Turn(turn)) if turn.around.is_some());
        let centre = if may_be_filled { "any" } else { "empty" };
        ExampleCaption::Turn { steps: self.sketch.distance, centre }
    }

    fn marble(&self, piece: Piece, role: &'static str) -> Message {
        match piece.kind() {
            _ if piece.colour() != self.sketch.mover => {
                ExampleMarble::Other { role, colour: self.board.colour_word(piece.colour()) }
            }
            Some(kind) => ExampleMarble::OfKind { role, kind: self.board.kind_word(kind) },
            None => ExampleMarble::Own { role },
        }
        .into()
    }

    fn run(&self) -> ExampleCaption {
        let sketch = self.sketch;
        let mover = &sketch.mover;
        let from_the_back = || sketch.motions.iter().map(|motion| motion.colour());
        let cells = sketch.distance;
        let all = sketch.motions.len();
        let own = from_the_back().filter(|colour| colour == mover).count();
        if own == all && own == 1 {
            return ExampleCaption::Advance { cells };
        }
        if own == all {
            return ExampleCaption::AdvanceTogether { own, cells };
        }
        let in_front: Colours = from_the_back().skip(own).collect();
        if sketch.kind == MoveKind::Push && in_front.len() == 1 && !in_front.contains(*mover) {
            let (marbles, form) = self.object(all - own, in_front);
            return ExampleCaption::Shove { own, marbles, form, cells };
        }
        ExampleCaption::Shift { own, all, cells }
    }

    /// Some marbles as the object of a verb, and the form that the verb may have to agree with.
    fn object(&self, count: usize, colours: Colours) -> (String, &'static str) {
        let whose = Whose::of(self.board, self.sketch.mover, colours.into());
        let form = if matches!(whose, Whose::The(_)) { "definite" } else { "indefinite" };
        (describe::marbles_as_object(self.board, self.language, count as u32, &whose), form)
    }
}

fn sequel(Sequel { reason, victims, .. }: &Sequel) -> ExampleSequel {
    let count = victims.len();
    let fate = |flips| if flips { "flip" } else { "take" };
    match *reason {
        Reason::Flanked { flips } => ExampleSequel::Flanked { count, fate: fate(flips) },
        Reason::Trapped { flips } => ExampleSequel::Trapped { count, fate: fate(flips) },
        Reason::Neighbours { flips } => ExampleSequel::Neighbours { count, fate: fate(flips) },
        Reason::Enclosed => ExampleSequel::Enclosed { count },
        Reason::Line(length) => ExampleSequel::Line { length },
        Reason::BackAfterLine(length) => ExampleSequel::BackAfterLine { length, count },
        Reason::BackAfterSquare => ExampleSequel::BackAfterSquare { count },
    }
}
