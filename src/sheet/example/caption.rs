//! Says what an example move does.

use super::sample::Sample;
use super::topic::Topic;
use crate::board::{Board, Colours, MoveKind};
use crate::describe::{self, Paragraph, Whose};
use crate::messages::{Language, Message, messages};

messages! {
    enum ExampleCaption {
        RollsToMarble,
        RollsToEnd,
        Place,
        PlaceUpstairs,
        Lift,
        TakeBack { count: usize },
        Step,
        Fly { taken: usize },
        Jump { count: usize },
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
        Turn { steps: usize },
    }
}

/// The caption, under the mover's name unless the board is a puzzle.
pub(super) fn caption(board: &Board, sample: &Sample, language: Language) -> String {
    let text = Message::from(Captioner { board, sample, language }.choose()).word(language);
    let player = if board.is_puzzle() { None } else { Some(sample.mover) };
    Paragraph::new(board, language, player, text).text
}

struct Captioner<'c> {
    board: &'c Board,
    sample: &'c Sample,
    language: Language,
}

impl Captioner<'_> {
    fn choose(&self) -> ExampleCaption {
        let sketch = &self.sample.sketch;
        let edge = if describe::all_end_at_rim(self.board) { "board" } else { "line" };
        match Topic::of(sketch) {
            Topic::Plain(kind) => self.plain(kind),
            Topic::Strike | Topic::Chain | Topic::Far => self.plain(sketch.kind),
            Topic::Offer => ExampleCaption::Offer,
            Topic::Drop => {
                let (marbles, form) = self.object(sketch.taken().count(), sketch.taken_colours());
                ExampleCaption::Drop { marbles, form, edge }
            }
            Topic::Wrap => ExampleCaption::Wrap { edge },
            Topic::TakeBack => ExampleCaption::TakeBack { count: sketch.returned() },
        }
    }

    fn plain(&self, kind: MoveKind) -> ExampleCaption {
        let Sample { sketch, roll, .. } = self.sample;
        let is_upstairs = self.board.grid().name(sketch.anchor).floor > 1;
        match kind {
            MoveKind::Roll if !roll.has_rolled() => ExampleCaption::Place,
            MoveKind::Roll if roll.meets_marble => ExampleCaption::RollsToMarble,
            MoveKind::Roll => ExampleCaption::RollsToEnd,
            MoveKind::Place if is_upstairs => ExampleCaption::PlaceUpstairs,
            MoveKind::Place | MoveKind::Spread => ExampleCaption::Place,
            MoveKind::Lift => ExampleCaption::Lift,
            MoveKind::Step => ExampleCaption::Step,
            MoveKind::Fly => ExampleCaption::Fly { taken: sketch.taken().count() },
            MoveKind::Jump => ExampleCaption::Jump { count: sketch.taken().count() },
            MoveKind::Push | MoveKind::Shift => self.run(),
            MoveKind::Insert => ExampleCaption::Insert { shoved: sketch.motions.len() - 1 },
            MoveKind::Sidestep => ExampleCaption::Sidestep { count: sketch.motions.len() },
            MoveKind::Turn => ExampleCaption::Turn { steps: sketch.distance },
        }
    }

    fn run(&self) -> ExampleCaption {
        let Sample { sketch, mover, .. } = self.sample;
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
        let whose = Whose::of(self.board, self.sample.mover, colours.into());
        let form = if matches!(whose, Whose::The(_)) { "definite" } else { "indefinite" };
        (describe::marbles_as_object(self.board, self.language, count as u32, &whose), form)
    }
}
