//! The rules once more, as docs/language.md tells them: cell by cell, on copies of the position,
//! with none of the engine's sets, forecasts or shortcuts.

mod conditions;
mod effects;
mod jumps;
mod movements;
mod runs;

use crate::board::{
    Board, Cell, Colour, Colours, Condition, Feature, Goal, Grid, Marbles, MoveRule, MustTake,
    Piece, Player, Score, Travel,
};
use crate::engine::{Cause, State};

#[derive(Clone)]
pub(super) struct Model<'b> {
    board: &'b Board,
    pieces: Vec<Option<Piece>>,
    /// `None` for an unlimited one.
    hands: Vec<Option<u64>>,
    /// Every capture: who made it, and of what.
    taken: Vec<(Colour, Piece)>,
    mover: Colour,
    out: Colours,
    is_first_move: bool,
    may_swap: bool,
    is_swapped: bool,
    outcome: Outcome,
    part: PartMade,
}

/// What the last part of a turn has done.
#[derive(Clone, Copy, Default)]
struct PartMade {
    arrival: Option<Cell>,
    jumped: usize,
    has_flipped: bool,
    earns_again: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    ToBePlayed,
    Won(Colour),
    NoWinner,
}

/// All that tells one position from another, in a form that can be sorted and read.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Summary {
    /// 0 for an empty cell, else one more than the [`Piece::index`].
    cells: Vec<usize>,
    hands: Vec<Option<u64>>,
    counted_captures: Vec<usize>,
    out: u32,
    outcome: Outcome,
    to_move: Option<Colour>,
    may_swap: bool,
    is_swapped: bool,
}

impl<'b> Model<'b> {
    /// It knows nothing that remembers the last move, nor runs that travel.
    pub fn knows(board: &Board) -> bool {
        let memories = [Feature::Fresh, Feature::Offer, Feature::NoUndo];
        board.seats().all(|seat| {
            !memories.iter().any(|&feature| board.traits(seat).uses(feature))
                && board.player(seat).runs().all(|run| run.travel == Travel::One)
        })
    }

    /// From a state after setup. A game that has only gone on too long is taken to go on.
    pub fn of(state: &State<'b>) -> Self {
        let board = state.board();
        let position = state.position();
        let captures = |seat: Colour| {
            board.pieces().flat_map(move |piece| {
                (0..position.taken_of(seat, Marbles::only(piece))).map(move |_| (seat, piece))
            })
        };
        let outcome = match state.ending() {
            None => Outcome::ToBePlayed,
            Some(it) if matches!(it.cause, Cause::Repetition | Cause::MoveLimit) => {
                Outcome::ToBePlayed
            }
            Some(it) => it.winner.map_or(Outcome::NoWinner, Outcome::Won),
        };
        Self {
            board,
            pieces: position.pieces().to_vec(),
            hands: board.seats().map(|seat| position.hand(board, seat)).collect(),
            taken: board.seats().flat_map(captures).collect(),
            mover: position.turn.to_move,
            out: position.turn.out,
            is_first_move: position.turn.plies == 0,
            may_swap: position.turn.may_swap(),
            is_swapped: position.turn.is_swapped(),
            outcome,
            part: PartMade::default(),
        }
    }

    pub fn summary(&self) -> Summary {
        let board = self.board;
        let mut counted_captures = Vec::new();
        for seat in board.seats() {
            for condition in board.player(seat).bare_conditions() {
                if let Condition::Taken { marbles, .. } = *condition {
                    counted_captures.push(self.taken_by(seat, marbles));
                }
            }
            if board.player(seat).score == Some(Score::Taken) {
                counted_captures.push(self.score(seat));
            }
        }
        let goes_on = self.outcome == Outcome::ToBePlayed;
        Summary {
            cells: self.pieces.iter().map(|it| it.map_or(0, |piece| piece.index() + 1)).collect(),
            hands: self.hands.clone(),
            counted_captures,
            out: self.out.bits(),
            outcome: self.outcome,
            to_move: goes_on.then_some(self.mover),
            may_swap: goes_on && self.may_swap,
            is_swapped: self.is_swapped,
        }
    }

    /// The position after each way of moving, so some may be alike.
    pub fn successors(&self) -> Vec<Self> {
        let mut successors = self.turns();
        for next in &mut successors {
            next.is_first_move = false;
            next.may_swap = false;
            let wait = usize::from(!next.part.earns_again);
            next.pass_turn(wait, self.is_first_move && self.board.design().swap);
        }
        if self.may_swap {
            let mut next = Self { may_swap: false, is_swapped: true, ..self.clone() };
            next.pass_turn(0, false);
            successors.push(next);
        }
        successors
    }

    /// The legal turns, with the goals tested.
    fn turns(&self) -> Vec<Self> {
        let by_statements = |compulsory: bool| -> Vec<Self> {
            let rules = self.player().moves.iter().filter(|it| it.is_compulsory() == compulsory);
            rules.flat_map(|rule| self.turns_from(rule)).collect()
        };
        let mut turns = by_statements(true);
        if turns.is_empty() {
            turns = by_statements(false);
        }
        let captures = |turn: &Self| turn.taken.len() - self.taken.len();
        let most = turns.iter().map(captures).max().unwrap_or(0);
        let least = match self.player().must_take {
            None => 0,
            Some(MustTake::Some) => most.min(1),
            Some(MustTake::Most) => most,
        };
        turns.retain(|turn| captures(turn) >= least);
        turns
    }

    /// The ways to make this part and all that follow it.
    fn turns_from(&self, rule: &MoveRule) -> Vec<Self> {
        let mut turns = Vec::new();
        for mut made in self.ways(rule) {
            let jumped = made.part.jumped;
            let finished = match made.next_part(rule) {
                Some(next) => made.turns_from(next),
                None => vec![made],
            };
            turns.extend(finished.into_iter().map(|turn| (jumped, turn)));
        }
        if rule.as_jump().is_some_and(|jump| jump.longest) {
            let most = turns.iter().map(|&(jumped, _)| jumped).max();
            turns.retain(|&(jumped, _)| Some(jumped) == most);
        }
        turns.into_iter().map(|(_, turn)| turn).collect()
    }

    fn can_finish(&self, rule: &MoveRule) -> bool {
        let finishes =
            |mut made: Self| made.next_part(rule).is_none_or(|next| made.can_finish(next));
        self.ways(rule).into_iter().any(finishes)
    }

    /// Tests the goals after a part, and gives the next one unless the turn is over.
    fn next_part<'r>(&mut self, made: &'r MoveRule) -> Option<&'r MoveRule> {
        self.is_first_move &= made.then.is_some();
        self.test_goals();
        let is_cut = self.outcome != Outcome::ToBePlayed || self.out.contains(self.mover);
        made.then.as_deref().filter(|_| !is_cut)
    }

    /// The ways to make one part: its movement, its effects and its requirements.
    fn ways(&self, rule: &MoveRule) -> Vec<Self> {
        if !rule.requirements.when.iter().all(|condition| self.holds(self.mover, condition)) {
            return Vec::new();
        }
        let captures = |made: &Self| made.taken.len() > self.taken.len() || made.part.has_flipped;
        let settled = self.movements(rule).into_iter().flat_map(|made| made.effects(rule));
        settled.filter(|made| !rule.requirements.capturing || captures(made)).collect()
    }

    /// Step 1 of the order of tests.
    fn test_goals(&mut self) {
        let seats = self.seats_from(0);
        for group in [&seats[..1], &seats[1..]] {
            group.iter().for_each(|&seat| self.test_wins(seat, false));
            group.iter().for_each(|&seat| self.test_losses(seat, false));
        }
    }

    fn test_wins(&mut self, seat: Colour, is_stuck: bool) {
        if self.meets_any(seat, &self.board.player(seat).wins, is_stuck) {
            self.outcome = Outcome::Won(seat);
        }
    }

    fn test_losses(&mut self, seat: Colour, is_stuck: bool) {
        if !self.meets_any(seat, &self.board.player(seat).losses, is_stuck) {
            return;
        }
        self.out = self.out.union(Colours::only(seat));
        match self.still_playing()[..] {
            [] => self.outcome = Outcome::NoWinner,
            [last] => self.outcome = Outcome::Won(last),
            _ => {}
        }
    }

    /// Among the goals with `stuck` if the player is, and otherwise among the rest.
    fn meets_any(&self, seat: Colour, goals: &[Goal], is_stuck: bool) -> bool {
        let is_true = |it: &Condition| *it == Condition::Stuck || self.holds(seat, it);
        let mut tested = goals.iter().filter(|goal| goal.contains(&Condition::Stuck) == is_stuck);
        self.outcome == Outcome::ToBePlayed
            && !self.out.contains(seat)
            && tested.any(|goal| goal.iter().all(is_true))
    }

    /// Step 2, beginning so many places after the mover.
    fn pass_turn(&mut self, wait: usize, opens_swap: bool) {
        let last_mover = self.mover;
        for seat in self.seats_from(wait) {
            if self.outcome != Outcome::ToBePlayed || self.out.contains(seat) {
                continue;
            }
            self.mover = seat;
            self.may_swap = opens_swap && seat != last_mover;
            if self.may_swap || self.player().moves.iter().any(|rule| self.can_finish(rule)) {
                return;
            }
            self.test_wins(seat, true);
            self.test_losses(seat, true);
        }
        if self.outcome == Outcome::ToBePlayed {
            self.outcome = self.leader().map_or(Outcome::NoWinner, Outcome::Won);
        }
    }

    /// The player with the single highest score, unless it is a puzzle.
    pub fn leader(&self) -> Option<Colour> {
        let playing = self.still_playing();
        let leads = |&seat: &Colour| {
            playing.iter().all(|&other| other == seat || self.score(other) < self.score(seat))
        };
        playing.iter().copied().find(leads).filter(|_| !self.board.is_puzzle())
    }

    fn still_playing(&self) -> Vec<Colour> {
        self.board.seats().filter(|&seat| !self.out.contains(seat)).collect()
    }

    fn seats_from(&self, wait: usize) -> Vec<Colour> {
        let seats = self.board.seats();
        seats.clone().cycle().skip(self.mover.index() + wait).take(seats.len()).collect()
    }

    fn grid(&self) -> &'b Grid {
        self.board.grid()
    }

    fn player(&self) -> &'b Player {
        self.board.player(self.mover)
    }

    fn own(&self) -> Marbles {
        Marbles::of_colour(self.mover)
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.pieces[cell.index()].is_none()
    }

    fn has(&self, cell: Cell, marbles: Marbles) -> bool {
        marbles.holds(self.pieces[cell.index()])
    }

    fn cells_with(&self, marbles: Marbles) -> Vec<Cell> {
        self.grid().cells().filter(|&cell| self.has(cell, marbles)).collect()
    }

    fn is_free(&self, cell: Cell) -> bool {
        let rests_on_it = |above: Cell| self.below(above).any(|below| below == cell);
        !self.grid().cells().any(|above| !self.is_empty(above) && rests_on_it(above))
    }

    fn below(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.grid().site(cell).rests_on.into_iter().flatten()
    }

    fn has_marble_in_hand(&self) -> bool {
        self.hands[self.mover.index()] != Some(0)
    }

    fn add_to_hand(&mut self, marbles: i64) {
        let hand = &mut self.hands[self.mover.index()];
        *hand = hand.map(|hand| hand.checked_add_signed(marbles).unwrap());
    }

    /// Takes whatever stands on a cell.
    fn capture(&mut self, cell: Cell) {
        self.taken.extend(self.pieces[cell.index()].take().map(|piece| (self.mover, piece)));
    }

    fn taken_by(&self, seat: Colour, marbles: Marbles) -> usize {
        self.taken.iter().filter(|&&(taker, it)| taker == seat && marbles.contains(it)).count()
    }

    /// A copy, on which the next part is made.
    fn next(&self) -> Self {
        Self { part: PartMade::default(), ..self.clone() }
    }
}
