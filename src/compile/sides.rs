//! The side that each player faces, and the directions and rows that follow from it.

use std::cell::Cell;

use super::colours::Palette;
use super::outline::Outline;
use super::repeats::{keyword, once};
use super::reporter::Reporter;
use crate::board::{CellSet, Colour, Direction, Directions, Grid, Tiling};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::geometry::{SAME_POINT, unit};
use crate::messages::{Message, messages};
use crate::syntax::RELATIVE_DIRECTIONS;
use crate::syntax::tree::{Rule, Spanned, Topic};
use crate::text;

messages! {
    enum NoSide {
        Cause { word: Message, player: Message },
        Help { player: String },
    }
}

pub(super) struct Sides {
    /// For each player.
    facing: Vec<Option<Direction>>,
    names: Vec<String>,
    /// Whether the source speaks of sides at all.
    matter: Cell<bool>,
    /// Whether a `player` block, which may have held a `facing` or a `region`, was not understood.
    pub in_doubt: bool,
    /// One report of a missing side stands for all.
    has_reported: Cell<bool>,
}

impl Sides {
    pub fn new(outline: &Outline, palette: &Palette, reporter: &mut Reporter) -> Self {
        let has_stranger = outline.blocks.iter().any(|(name, _)| palette.seat(name).is_none());
        let in_doubt = has_stranger || reporter.doubts.about(&[Topic::Rules, Topic::Colours]);
        reporter.topic = Topic::Rules;
        let mut written: Vec<Option<Spanned<Direction>>> = vec![None; palette.players];
        for &(name, rules) in &outline.blocks {
            for rule in rules {
                if let Rule::Facing(side) = rule.value
                    && let Some(seat) = palette.seat(name)
                {
                    once(&mut written[seat.index()], side, rule.span, keyword("facing"), reporter);
                }
            }
        }
        let usual: &[Direction] =
            if palette.players <= 2 { &[Direction::North, Direction::South] } else { &[] };
        let side = |seat: usize| written[seat].map(|side| side.value).or(usual.get(seat).copied());
        Self {
            facing: (0..palette.players).map(side).collect(),
            names: palette.seats().map(|seat| palette.name(seat).to_owned()).collect(),
            matter: written.iter().any(Option::is_some).into(),
            in_doubt,
            has_reported: false.into(),
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Colour> + use<> {
        (0..self.names.len()).map(Colour::new)
    }

    pub fn name(&self, seat: Colour) -> &str {
        &self.names[seat.index()]
    }

    pub fn known(&self, seat: Colour) -> Option<Direction> {
        self.facing[seat.index()]
    }

    /// The side that a player faces, on behalf of a word that needs one.
    pub fn facing(
        &self,
        seat: Colour,
        word: &str,
        span: Span,
        reporter: &mut Reporter,
    ) -> Option<Direction> {
        self.matter.set(true);
        let side = self.known(seat);
        if side.is_some() {
            return side;
        }
        if self.in_doubt || self.has_reported.replace(true) {
            reporter.give_up();
            return None;
        }
        let player = self.name(seat);
        let cause = NoSide::Cause { word: Message::quoted(word), player: Message::quoted(player) };
        let help = NoSide::Help { player: text::shorten(player, 40) };
        reporter.add(Diagnostic::new(Code::BadOption, cause, help).at(span));
        None
    }

    /// What the board remembers: nothing, if no statement has spoken of sides.
    pub fn recorded(&self, seat: Colour) -> Option<Direction> {
        self.known(seat).filter(|_| self.matter.get())
    }
}

/// Whether the layout's directions are straight on paper, so that one can lead forward.
pub(super) fn has_sides(tiling: Tiling) -> bool {
    matches!(tiling, Tiling::Square | Tiling::Points | Tiling::Hex | Tiling::Triangles)
}

/// What one of the [`RELATIVE_DIRECTIONS`] names, for a player who faces a side.
pub(super) fn relative(word: &str, facing: Direction, tiling: Tiling) -> Directions {
    let is_meant = |&direction: &Direction| {
        let gain = unit(tiling.angle(direction)).dot(unit(facing.angle()));
        let turn = match gain {
            0.99.. => 0,
            0.01.. => 1,
            -0.01.. => 2,
            -0.99.. => 3,
            _ => 4,
        };
        RELATIVE_DIRECTIONS[turn] == word
    };
    tiling.any().iter().flatten().filter(is_meant).map(Some).collect()
}

/// The cells that lie furthest toward a side, on paper.
pub(super) fn outermost(grid: &Grid, side: Direction) -> CellSet {
    let toward = unit(side.angle());
    let depth = |cell| grid.at(cell).to_vec2().dot(toward);
    let deepest = grid.cells().map(depth).fold(f64::MIN, f64::max);
    grid.cells().filter(|&cell| depth(cell) >= deepest - SAME_POINT).collect()
}
