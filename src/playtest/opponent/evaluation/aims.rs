//! What one player's rules make worth having.

use super::MARBLE;
use super::figures::Figures;
use super::freedom::{self, QUARRY};
use super::strides::Stride;
use super::terms::{Measure, Term};
use crate::board::{
    Board, Capture, Colour, Condition, Directions, Effect, Fate, Feature, Figure, Marbles,
    MoveKind, MoveRule, Victims,
};

/// A condition of a goal, without its `not` and its `with`.
#[derive(Clone, Copy)]
pub(super) struct Wish<'b> {
    pub condition: &'b Condition,
    /// Those that it is about, where it speaks of the player's own.
    pub marbles: Marbles,
    /// 1 if the player wants it to hold, and -1 if not.
    pub sign: i32,
    /// Whether it wins the game with no other condition.
    pub is_enough: bool,
}

impl<'b> Wish<'b> {
    pub fn all(board: &'b Board, seat: Colour) -> impl Iterator<Item = Self> {
        let player = board.player(seat);
        let wins = player.wins.iter().map(|goal| (goal, 1));
        let losses = player.losses.iter().map(|goal| (goal, -1));
        wins.chain(losses).flat_map(move |(goal, sign)| {
            let marbles = Marbles::of_colour(seat);
            let is_enough = sign > 0 && goal.len() == 1;
            goal.iter().map(move |condition| Self { condition, marbles, sign, is_enough }.bare())
        })
    }

    fn bare(self) -> Self {
        match self.condition {
            Condition::With(marbles, condition) => {
                Self { condition, marbles: *marbles, ..self }.bare()
            }
            Condition::Not(condition) => {
                Self { condition, sign: -self.sign, is_enough: false, ..self }.bare()
            }
            _ => self,
        }
    }
}

pub(super) struct Aims {
    pub terms: Vec<Term>,
    pub figures: Vec<Figures>,
    /// Whether a move that changes no count leaves all of them as they were, and ends no game.
    pub is_material: bool,
}

impl Aims {
    pub fn new(board: &Board, seat: Colour) -> Self {
        let mut aims = Self { terms: Vec::new(), figures: Vec::new(), is_material: false };
        aims.keep_marbles(board, seat);
        for wish in Wish::all(board, seat) {
            aims.pursue(board, seat, wish);
        }
        for effect in &board.player(seat).effects {
            aims.prepare(board, seat, effect);
        }
        if board.player(seat).score.is_some() {
            aims.add(Measure::Score, MARBLE);
        }
        if board.player(seat).score.is_some() && must_flank(board, seat) {
            // Those cells are the rivals' moves.
            for along in flanking_flips(board, seat) {
                aims.add(Measure::Exposure(along.both_ways()), -2 * MARBLE);
            }
        }
        aims.is_material = Wish::all(board, seat).all(|wish| is_count(wish.condition))
            && aims.terms.iter().all(|term| term.measure.is_count())
            && aims.figures.is_empty();
        aims
    }

    /// In moves listed.
    pub fn cost(&self, board: &Board) -> usize {
        let terms: usize = self.terms.iter().map(|term| term.measure.cost(board)).sum();
        terms + self.figures.iter().map(Figures::cost).sum::<usize>()
    }

    fn add(&mut self, measure: Measure, weight: i32) {
        self.terms.push(Term { measure, weight: weight.into() });
    }

    /// Whatever the goal, a marble that is kept or saved is a move to come.
    fn keep_marbles(&mut self, board: &Board, seat: Colour) {
        let player = board.player(seat);
        let walks = [MoveKind::Step, MoveKind::Jump, MoveKind::Fly];
        let lives_on_hand = player.uses_hand() && !walks.iter().any(|&it| player.has_move(it));
        let is_hunted = board.enemies(seat).iter().map(|rival| board.traits(rival)).any(|rival| {
            rival.flips.contains(seat) || (rival.strikes && rival.prey.contains(seat))
        });
        if lives_on_hand {
            self.add(Measure::Hand, MARBLE / 2);
        }
        if !lives_on_hand || is_hunted {
            self.add(Measure::Stock(Marbles::of_colour(seat)), MARBLE / 4);
        }
    }

    fn pursue(&mut self, board: &Board, seat: Colour, wish: Wish) {
        let Wish { marbles: own, sign, .. } = wish;
        match *wish.condition {
            Condition::Line { length, along, exactly: _ } => {
                self.figures.push(Figures::lines(board, seat, wish, length, along));
            }
            Condition::Shape(ref pattern) => {
                let placements = pattern.placements(board.grid());
                self.figures.push(Figures::new(board, seat, wish, placements));
            }
            Condition::Ring => self.figures.push(Figures::rings(board, seat, wish)),
            Condition::Connect { count, ref regions, along } => {
                let regions = regions.clone();
                self.add(Measure::Connection { marbles: own, count, regions, along }, sign);
            }
            Condition::OneGroup { along } => {
                self.add(Measure::Scatter { marbles: own, along }, -sign * MARBLE / 16);
            }
            Condition::Taken { marbles, count: _ } => {
                self.add(Measure::Taken(marbles), sign * MARBLE);
                self.hunt(board, seat, marbles, sign);
            }
            Condition::Fewer { marbles, count: _ } => {
                self.add(Measure::Stock(marbles), -sign * MARBLE);
            }
            Condition::Surround(marbles) => self.add(Measure::Siege(marbles), 3 * sign),
            Condition::Beyond { side, marbles } => {
                self.add(Measure::Ahead { side, marbles }, -sign * MARBLE / 20);
            }
            Condition::Left { count, cells: _ } => {
                self.add(Measure::Surplus(count), -sign * MARBLE / 2);
            }
            Condition::HandEmpty => self.add(Measure::Hand, -sign * MARBLE),
            Condition::Stuck => self.stay_free(board, seat, -sign),
            // These are in what each place is worth.
            Condition::Fill(_) | Condition::Reach(_) => {}
            // No move brings it nearer.
            Condition::FirstMove => {}
            // A wish is bare.
            Condition::With(..) | Condition::Not(_) => {}
        }
    }

    /// A lone king is worth closing in on.
    fn hunt(&mut self, board: &Board, seat: Colour, prey: Marbles, sign: i32) {
        let at_start = board.design().start.iter().filter(|&&piece| prey.holds(piece)).count();
        if at_start == 1 && board.traits(seat).strikes {
            self.add(Measure::Siege(prey), sign);
        }
    }

    fn stay_free(&mut self, board: &Board, seat: Colour, sign: i32) {
        if freedom::is_fought_for_room(board) {
            return;
        }
        if board.marbles_of(seat).is_some_and(|count| count <= QUARRY) {
            self.add(Measure::Elbowroom(Stride::of_player(board, seat).directions), sign);
            return;
        }
        self.add(Measure::Stock(Marbles::of_colour(seat)), sign * MARBLE / 4);
        let player = board.player(seat);
        if player.has_move(MoveKind::Step) || player.has_move(MoveKind::Jump) {
            self.add(Measure::Mobility, sign * 3);
        }
    }

    /// What leads up to an effect.
    fn prepare(&mut self, board: &Board, seat: Colour, effect: &Effect) {
        let mut build_lines = |length, along| {
            let condition = &Condition::Line { length, exactly: false, along };
            let marbles = Marbles::of_colour(seat);
            let wish = Wish { condition, marbles, sign: 1, is_enough: false };
            self.figures.push(Figures::lines(board, seat, wish, length, along));
        };
        match effect {
            Effect::TakeOne(take) => build_lines(take.length, board.grid().any()),
            Effect::TakeBack(rules) => {
                for rule in rules {
                    if let Figure::Line { length, along } = rule.after {
                        build_lines(length, along);
                    }
                }
            }
            Effect::Capture(capture) if capture.victims == Victims::Enclosed => {
                for colour in capture.prey.colours().intersection(board.enemies(seat)).iter() {
                    let marbles = Marbles::of_colour(colour);
                    self.add(Measure::Breath { marbles, along: capture.along }, -1);
                }
            }
            // A search sees these coming.
            Effect::Capture(_) => {}
        }
    }
}

/// Whether a rival moves only by capturing, as in Reversi. Then a lead in marbles says little until
/// the end, and where they stand says much.
pub(super) fn must_flank(board: &Board, seat: Colour) -> bool {
    board.enemies(seat).iter().any(|rival| board.traits(rival).uses(Feature::Capturing))
}

/// The directions of each way in which a rival turns the player's marbles over by flanking them.
pub(super) fn flanking_flips(board: &Board, seat: Colour) -> impl Iterator<Item = Directions> {
    let effects = board.enemies(seat).iter().flat_map(|rival| &board.player(rival).effects);
    effects.filter_map(|effect| match *effect {
        Effect::Capture(Capture {
            fate: Fate::Flip,
            victims: Victims::Flanked { .. },
            along,
            ..
        }) => Some(along),
        _ => None,
    })
}

fn is_count(condition: &Condition) -> bool {
    matches!(condition, Condition::Taken { .. } | Condition::Fewer { .. } | Condition::HandEmpty)
}

/// Whether marbles are set down anywhere on a large board, and matter only to those close by.
pub(in crate::playtest::opponent) fn is_local(board: &Board) -> bool {
    use Feature::{Move, Parts, Swap, Take, When};
    const LARGE: usize = 100;
    let is_near = |wish: Wish| match wish.condition {
        Condition::Line { .. } | Condition::Taken { .. } => wish.sign > 0,
        _ => false,
    };
    let plays_closely = |seat: Colour| {
        let player = board.player(seat);
        let is_free = |rule: &MoveRule| {
            rule.requirements.from.is_none() || rule.requirements.when == [Condition::FirstMove]
        };
        player.score.is_none() && player.parts().all(is_free) && Wish::all(board, seat).all(is_near)
    };
    board.grid().len() > LARGE
        && board.only_uses(&[Move(MoveKind::Place), Feature::From, When, Parts, Swap, Take])
        && board.seats().all(plays_closely)
}
