//! What each move rule can do to the marbles. The proofs read this, and not the rules' options.

use rustc_hash::FxHashSet;

use crate::board::{
    Board, Colour, Colours, Directions, Edge, Effect, Fate, Fly, Jump, Marbles, MoveKind, MoveRule,
    Movement, Run, Sidestep, Step,
};
use crate::describe::kinds::whole_colours;

/// One form of a move, or of a part of one: a push that drops a marble is another action than one
/// that does not. Kinds are not told apart, so a colour stands for some or all of its marbles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Action {
    pub seat: Colour,
    /// Where a new marble comes from.
    pub adds: Option<Source>,
    /// It captures at least one marble, of these colours, unless there are none.
    pub takes: Colours,
    /// Likewise, it makes at least one marble the mover's.
    pub flips: Colours,
    /// It takes marbles of the mover's back into the hand.
    pub returns: bool,
    pub carrying: Carrying,
    /// It may earn another turn.
    pub again: bool,
    /// Its place in a turn of several parts.
    pub part: Option<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Hand,
    /// An offer, for which there is always a marble.
    Spare,
    /// The endless marbles of a neutral colour.
    Stock(Colour),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Part {
    /// The place of its move among the player's.
    pub statement: usize,
    pub number: usize,
    /// How many parts the move has.
    pub count: usize,
}

/// Which of the marbles on the board an action carries to other cells, and where.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Carrying {
    None,
    /// The mover's marbles go to a higher floor, from which no move brings them down.
    OwnUpstairs,
    /// The mover's marbles go along a line.
    OwnAlong(Directions),
    /// One marble of the mover's goes to any cell, for all that the proofs know.
    OwnAnywhere,
    /// Marbles of any colour go along a line.
    AnyAlong(Directions),
    /// Marbles of any colour go to any cells: a turn, a run that may wrap, or a flight or jump of
    /// another's marble.
    AnyRound,
}

impl Action {
    /// Every player's actions, each once.
    pub fn all(board: &Board) -> Vec<Self> {
        let mut seen = FxHashSet::default();
        let mut actions = Vec::new();
        for seat in board.seats() {
            for (statement, rule) in board.player(seat).moves.iter().enumerate() {
                let count = rule.parts().count();
                for (number, rule) in rule.parts().enumerate() {
                    let part = (count > 1).then_some(Part { statement, number, count });
                    let forms = Self::of(board, seat, rule).into_iter();
                    let forms = forms.map(|action| Self { part, ..action });
                    actions.extend(forms.filter(|action| seen.insert(*action)));
                }
            }
        }
        actions
    }

    fn idle(seat: Colour) -> Self {
        Self {
            seat,
            adds: None,
            takes: Colours::NONE,
            flips: Colours::NONE,
            returns: false,
            carrying: Carrying::None,
            again: false,
            part: None,
        }
    }

    /// The forms of one part of a move, with and without each effect.
    pub fn of(board: &Board, seat: Colour, rule: &MoveRule) -> Vec<Self> {
        let mut actions = Self::of_movement(board, seat, rule);
        if rule.kind().arrives() {
            let prey = |fate| prey_of_effects(board, seat, fate);
            let (taken, flipped) = (prey(Fate::Take), prey(Fate::Flip));
            let sets_down = matches!(rule.kind(), MoveKind::Place | MoveKind::Lift);
            let takes_back = board.player(seat).take_backs().iter().any(|rule| rule.most > 0);
            let mut add_forms = |applies: bool, form: &dyn Fn(Self) -> Self| {
                let followed =
                    actions.iter().filter(|it| applies && it.adds != Some(Source::Spare));
                let forms: Vec<Self> = followed.copied().map(form).collect();
                actions.extend(forms);
            };
            add_forms(!taken.is_empty(), &|it| Self { takes: it.takes.union(taken), ..it });
            add_forms(!flipped.is_empty(), &|it| Self { flips: flipped, ..it });
            add_forms(sets_down && takes_back, &|it| Self { returns: true, ..it });
        }
        if rule.requirements.capturing {
            actions.retain(|it| it.captures_or_flips() || it.adds == Some(Source::Spare));
        }
        actions
    }

    fn of_movement(board: &Board, seat: Colour, rule: &MoveRule) -> Vec<Self> {
        let idle = Self::idle(seat);
        let carrying = |carrying| Self { carrying, ..idle };
        let is_own = rule.movers(seat).colours() == Colours::only(seat);
        let leaping = carrying(if is_own { Carrying::OwnAnywhere } else { Carrying::AnyRound });
        match rule.movement {
            Movement::Roll(_) | Movement::Place(_) | Movement::Spread(_) => {
                vec![Self { adds: Some(rule.neutral.map_or(Source::Hand, Source::Stock)), ..idle }]
            }
            Movement::Lift(_) => vec![carrying(Carrying::OwnUpstairs)],
            Movement::Step(Step { directions, onto_empty, onto, distance: _, over: _ }) => {
                let along = if is_own { Carrying::OwnAlong } else { Carrying::AnyAlong };
                carrying(along(directions)).landings(onto_empty, onto)
            }
            Movement::Sidestep(Sidestep { directions, up_to: _ }) => {
                vec![carrying(Carrying::OwnAlong(directions))]
            }
            Movement::Turn(_) => vec![carrying(Carrying::AnyRound)],
            Movement::Jump(ref jump) => leaping.jumps(jump),
            Movement::Run(ref run) => Self::of_run(board, seat, run),
            Movement::Fly(Fly { onto_empty, onto, walk: _ }) => leaping.landings(onto_empty, onto),
        }
    }

    fn landings(self, onto_empty: bool, onto: Marbles) -> Vec<Self> {
        let taking = (!onto.is_empty()).then_some(Self { takes: onto.colours(), ..self });
        onto_empty.then_some(self).into_iter().chain(taking).collect()
    }

    fn jumps(self, jump: &Jump) -> Vec<Self> {
        let Jump {
            over,
            offer,
            no_take,
            directions: _,
            chain: _,
            longest: _,
            fresh: _,
            may_stop: _,
            straight: _,
            no_reverse: _,
            flying: _,
            take_last: _,
        } = *jump;
        if over.is_empty() {
            return Vec::new();
        }
        let jumping = if no_take { self } else { Self { takes: over.colours(), ..self } };
        let offering = Self { adds: Some(Source::Spare), ..Self::idle(self.seat) };
        if offer { vec![jumping, offering] } else { vec![jumping] }
    }

    fn of_run(board: &Board, seat: Colour, run: &Run) -> Vec<Self> {
        let Run {
            kind,
            directions,
            edge,
            keep,
            again,
            majority: _,
            outnumber: _,
            up_to: _,
            length: _,
            free_behind: _,
            no_undo: _,
            travel: _,
            gather: _,
        } = *run;
        let adds = if kind.uses_hand() { Some(Source::Hand) } else { None };
        let along = Self { adds, carrying: Carrying::AnyAlong(directions), ..Self::idle(seat) };
        let takes = Colours::first(board.colours().len()).difference(whole_colours(board, keep));
        match edge {
            Edge::Wraps => vec![Self { carrying: Carrying::AnyRound, ..along }],
            Edge::Drops if !takes.is_empty() => vec![along, Self { takes, again, ..along }],
            Edge::Drops | Edge::Stops => vec![along],
        }
    }

    /// The colour of the marble that it adds to the board.
    pub fn added(&self) -> Option<Colour> {
        self.adds.map(|source| match source {
            Source::Hand | Source::Spare => self.seat,
            Source::Stock(colour) => colour,
        })
    }

    /// Whether it can bring a marble of one of these colours to a cell.
    pub fn brings(&self, colours: Colours) -> bool {
        self.carries(colours)
            || colours.holds(self.added())
            || (!self.flips.is_empty() && colours.contains(self.seat))
    }

    /// Whether it can make a marble of one of these colours leave a cell.
    pub fn clears(&self, colours: Colours) -> bool {
        self.carries(colours) || self.removes(colours)
    }

    /// Whether it can take a marble of one of these colours off the board, or change its colour.
    pub fn removes(&self, colours: Colours) -> bool {
        !self.takes.union(self.flips).intersection(colours).is_empty()
            || (self.returns && colours.contains(self.seat))
    }

    /// Whether it empties a cell without filling another, which a flip does not.
    pub fn removes_any(&self) -> bool {
        self.returns || !self.takes.is_empty()
    }

    pub fn captures_or_flips(&self) -> bool {
        !self.takes.union(self.flips).is_empty()
    }

    /// Whether it leaves the mover's hand exactly one marble shorter.
    pub fn spends_a_marble(&self) -> bool {
        self.adds == Some(Source::Hand) && !self.returns
    }

    /// Whether it captures with a marble of the mover's that stays on the board, as a jump does.
    pub fn captures_and_survives(&self) -> bool {
        let moves_own = matches!(self.carrying, Carrying::OwnAnywhere | Carrying::OwnAlong(_));
        moves_own && !self.takes.is_empty() && !self.returns
    }

    fn carries(&self, colours: Colours) -> bool {
        match self.carrying {
            Carrying::None => false,
            Carrying::OwnUpstairs | Carrying::OwnAlong(_) | Carrying::OwnAnywhere => {
                colours.contains(self.seat)
            }
            Carrying::AnyAlong(_) | Carrying::AnyRound => !colours.is_empty(),
        }
    }
}

/// The colours that a player's effects may take, or flip.
fn prey_of_effects(board: &Board, seat: Colour, fate: Fate) -> Colours {
    let prey = |effect: &Effect| match effect {
        Effect::Capture(capture) if capture.fate == fate => capture.prey.colours(),
        Effect::TakeOne(take) if fate == Fate::Take => take.prey.colours(),
        Effect::Capture(_) | Effect::TakeOne(_) | Effect::TakeBack(_) => Colours::NONE,
    };
    board.player(seat).effects.iter().map(prey).fold(Colours::NONE, Colours::union)
}
