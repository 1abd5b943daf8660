//! A position with its history: what games and searches make moves on.
//!
//! There are two ways to move. People and proofs need names and a fixed order, and use
//! [`State::moves`] and [`State::make`]. Playouts and the opponent need speed, and use
//! [`State::list`] and [`State::play`]. Both come from one lister, and [`State::undo`] serves both.
//! A search may also go part by part, with [`State::list_parts`] and [`State::play_part`].

use super::action::{Action, Deed};
use super::ending::{self, Referee};
use super::history::History;
use super::lister::{self, Order};
use super::moves::{Motion, Move, Spot, Traces};
use super::perform::{Performance, add_motions, is_plain, perform_alone, perform_and_join};
use super::position::Position;
use super::turn_list::{TooManyMoves, Turn, TurnList};
use super::turn_state::{Ending, Midturn};
use super::ways::{self, Census, MoveList};
use crate::board::{Board, Cell, Colour, Facts, Piece, mix};

#[derive(Clone, Debug)]
pub(crate) struct State<'b> {
    board: &'b Board,
    position: Position,
    /// The position's.
    hash: u64,
    history: History,
    /// How many of the earlier positions count toward a repetition.
    counted: usize,
    /// Those of the turn that was played last.
    actions: Vec<Action>,
    /// Room to find out whether a player can move.
    scratch: TurnList,
}

impl<'b> State<'b> {
    pub fn new(board: &'b Board) -> Self {
        let mut position = Position::new(board);
        let mut scratch = TurnList::default();
        let can_move = |position: &mut Position| lister::has_move(board, position, &mut scratch);
        Referee { board, position: &mut position, can_move }.continue_setup(None);
        Self::at(board, position)
    }

    /// Any arrangement of marbles in mid-game, with the turn coming to one player.
    pub fn arranged(board: &'b Board, marbles: &[Option<Piece>], seat: Colour) -> Self {
        let mut position = Position::with_marbles(board, marbles);
        position.turn.is_first = false;
        Self::beginning(board, position, seat)
    }

    /// [`Self::arranged`] before the first move.
    pub fn after_setup(board: &'b Board, marbles: &[Option<Piece>], seat: Colour) -> Self {
        Self::beginning(board, Position::with_marbles(board, marbles), seat)
    }

    fn beginning(board: &'b Board, mut position: Position, seat: Colour) -> Self {
        let mut scratch = TurnList::default();
        let can_move = |position: &mut Position| lister::has_move(board, position, &mut scratch);
        Referee { board, position: &mut position, can_move }.begin_play(seat);
        Self::at(board, position)
    }

    fn at(board: &'b Board, position: Position) -> Self {
        Self {
            board,
            hash: position.hash(),
            position,
            history: History::new(),
            counted: usize::MAX,
            actions: Vec::new(),
            scratch: TurnList::default(),
        }
    }

    /// Becomes a copy of another state, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.board = other.board;
        self.position.copy_from(&other.position);
        self.hash = other.hash;
        self.history.copy_from(&other.history);
        self.counted = other.counted;
        self.actions.clone_from(&other.actions);
    }

    /// A copy in which only the positions played so far count toward a repetition, so that what
    /// a position is worth does not depend on the way to it.
    pub fn forgetful(&self) -> Self {
        Self { counted: self.history.frames().len(), ..self.clone() }
    }

    /// A later position of a [forgetful](Self::forgetful) state, without the moves in between,
    /// which count toward nothing.
    pub fn skipping_to(&self, later: &Self) -> Self {
        Self { position: later.position.clone(), hash: later.hash, ..self.clone() }
    }

    /// The position alone, as one would set it up from a diagram.
    pub fn without_history(&self) -> Self {
        Self::at(self.board, self.position.clone())
    }

    pub fn last_mover(&self) -> Option<Colour> {
        self.history.last().map(|(turn, _)| turn.to_move)
    }

    #[inline(always)]
    pub fn last_motions(&self) -> &[Motion] {
        self.history.last_motions()
    }

    /// Those of every move so far.
    pub fn all_motions(&self) -> &[Motion] {
        &self.history.motions
    }

    /// A hash of all the positions that the game has been through, in their order.
    pub fn path_hash(&self) -> u64 {
        let earlier = self.history.frames().iter().map(|frame| frame.hash);
        earlier.chain([self.hash]).fold(0, |path, hash| mix(path ^ hash))
    }

    /// Whether this position has been on the board before.
    pub fn is_repeated(&self) -> bool {
        self.history.occurrences(self.hash, self.position.turn.quiet_plies, usize::MAX) > 0
    }

    /// The player to move; after the end, the one who would have been.
    pub fn next_seat(&self) -> Colour {
        let after = |last: Colour| Colour::new((last.index() + 1) % self.board.seats().len());
        self.to_move().or(self.last_mover().map(after)).unwrap_or(self.board.first())
    }

    pub fn board(&self) -> &'b Board {
        self.board
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position's, which is kept.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn ending(&self) -> Option<Ending> {
        self.position.turn.ending
    }

    pub fn to_move(&self) -> Option<Colour> {
        self.ending().is_none().then_some(self.position.turn.to_move)
    }

    /// Who holds a colour now, by the colour that they began with; and the other way round.
    #[inline(always)]
    pub fn person(&self, colour: Colour) -> Colour {
        self.position.turn.person(colour)
    }

    /// Whether [`Self::play_part`] has begun a turn, and not yet finished it.
    #[inline(always)]
    pub fn is_mid_turn(&self) -> bool {
        self.position.turn.midturn.is_some()
    }

    /// Whether there are no more than so many legal turns, found without listing more.
    pub fn has_at_most(&self, turns: usize) -> bool {
        let order = Order { room: turns, ..Order::ALL };
        let mut list = TurnList::default();
        self.ending().is_some()
            || lister::list(self.board, &mut self.position.clone(), &mut list, order).is_ok()
    }

    /// Fills the list with the legal moves, one for each position that can result.
    pub fn moves(&self, list: &mut MoveList) -> Result<(), TooManyMoves> {
        list.fill(self.board, &self.position)
    }

    /// Whether [`Self::moves`] would succeed, found with little memory and a limited amount of
    /// work.
    pub fn census(&self, motions: &mut usize) -> Census {
        ways::census(self.board, &self.position, motions)
    }

    /// Makes one of the moves that [`Self::moves`] gave for this position.
    pub fn make(&mut self, played: &Move) {
        self.history.push(&self.position.turn, self.hash);
        self.history.motions.extend_from_slice(&played.motions);
        self.position.apply(self.board, self.position.turn.to_move, &played.motions);
        let turn = &mut self.position.turn;
        turn.remember(self.board, &played.motions, &played.traces);
        turn.out = turn.out.union(played.traces.interim.out);
        self.finish(&played.traces);
    }

    /// Fills the list with the legal turns, which lead where [`Self::moves`] lead.
    #[inline(always)]
    pub fn list(&mut self, list: &mut TurnList) -> Result<(), TooManyMoves> {
        self.list_by(list, Order::ALL)
    }

    /// Fills the list with the ways to make the next part of the turn. Some may lead nowhere, but
    /// not all; several may lead to one position.
    #[inline(always)]
    pub fn list_parts(&mut self, list: &mut TurnList) -> Result<(), TooManyMoves> {
        self.list_by(list, Order::PARTS)
    }

    #[inline(always)]
    fn list_by(&mut self, list: &mut TurnList, order: Order) -> Result<(), TooManyMoves> {
        if self.ending().is_some() {
            list.clear();
            return Ok(());
        }
        lister::list(self.board, &mut self.position, list, order)
    }

    /// Plays one of the turns that [`Self::list`] gave for this position.
    #[inline(always)]
    pub fn play(&mut self, list: &TurnList, turn: Turn) {
        let traces = self.perform(list, turn);
        self.finish(&traces);
    }

    /// Plays one of the parts that [`Self::list_parts`] gave, unless the turn cannot be finished
    /// after it. Says whether it has.
    #[inline(always)]
    pub fn play_part(&mut self, list: &TurnList, turn: Turn) -> bool {
        if !self.board.has_parts() {
            self.play(list, turn);
            return true;
        }
        let first = self.keep_earlier_parts();
        list.append_actions(turn, &mut self.actions);
        self.play_last_actions(first, list.owed)
    }

    /// [`Self::play_part`] for a part that is given by its actions, in a turn that `owed` captures.
    pub(super) fn play_actions(&mut self, actions: &[Action], owed: u32) -> bool {
        let first = self.keep_earlier_parts();
        self.actions.extend_from_slice(actions);
        self.play_last_actions(first, owed)
    }

    /// Forgets all actions but those of the present turn, and says how many they are.
    #[inline(always)]
    fn keep_earlier_parts(&mut self) -> usize {
        let earlier = self.position.turn.midturn.map_or(0, |midturn| midturn.actions as usize);
        self.actions.truncate(earlier);
        self.actions.len()
    }

    fn play_last_actions(&mut self, first: usize, owed: u32) -> bool {
        let board = self.board;
        self.history.push(&self.position.turn, self.hash);
        let actions = &self.actions[first..];
        let Performance { traces, arrival } =
            perform_and_join(board, &mut self.position, actions, &mut self.history.motions);
        let motions = self.history.last_motions();
        let captured = motions.iter().filter(|motion| motion.is_capture()).count() as u32;
        let owed = owed.saturating_sub(captured);
        let goes_on =
            traces.interim.is_cut && !ending::cuts_turn(board, &mut self.position, motions);
        match actions[0].deed {
            Deed::Move(rule) if goes_on => {
                let turn = &mut self.position.turn;
                let part = actions[0].part + 1;
                let actions = self.actions.len() as u32;
                turn.midturn = Some(Midturn { rule, part, arrival, owed: owed as u16, actions });
                turn.quiet_plies =
                    if is_irreversible(board, motions) { 0 } else { turn.quiet_plies + 1 };
                self.hash = self.position.hash();
                if lister::has_move(board, &mut self.position, &mut self.scratch) {
                    return true;
                }
            }
            Deed::Move(_) if owed > 0 => {}
            _ => {
                self.finish(&traces);
                return true;
            }
        }
        self.undo();
        false
    }

    /// The move that has led here from an earlier state, by [`Self::play`] or part by part. No
    /// later turn may have been tried since it began. From mid-turn, it is the rest of the turn.
    pub fn last_move(&self, before: &Self) -> Option<Move> {
        let earlier = before.position.turn.midturn.map_or(0, |midturn| midturn.actions as usize);
        ways::made_of(self.board, &before.position, self.actions.get(earlier..)?)
    }

    /// The motions that one of the listed turns would make, if it is a single action from which
    /// nothing follows.
    #[inline(always)]
    pub fn preview<'m>(&self, turn: Turn, room: &'m mut Vec<Motion>) -> Option<&'m [Motion]> {
        if turn.before.is_some() || !is_plain(self.board) || turn.is_swap() {
            return None;
        }
        room.clear();
        add_motions(self.board, &self.position, turn.last, room);
        Some(room)
    }

    /// [`Self::play`] and then [`Self::list`], for less: the listing also shows who can move.
    #[inline(always)]
    pub fn play_and_list(&mut self, list: &mut TurnList, turn: Turn) -> Result<(), TooManyMoves> {
        let traces = self.perform(list, turn);
        let board = self.board;
        let mut listing = Ok(());
        let can_move = |position: &mut Position| {
            listing = lister::list(board, position, list, Order::ALL);
            listing.is_err() || !list.is_empty()
        };
        let referee = Referee { board, position: &mut self.position, can_move };
        self.hash = conclude(referee, &self.history, self.counted, &traces);
        if self.ending().is_some() {
            list.clear();
            return Ok(());
        }
        listing
    }

    /// [`Move::focus`] for the last move, if it was made by [`Self::play`] or its like.
    pub fn last_focus(&self) -> Option<Cell> {
        ways::name(self.board, self.last_mover()?, &self.actions)?.focus(self.last_motions())
    }

    #[inline(always)]
    fn perform(&mut self, list: &TurnList, turn: Turn) -> Traces {
        self.history.push(&self.position.turn, self.hash);
        if turn.before.is_some() || self.board.has_parts() {
            let first = self.keep_earlier_parts();
            list.append_actions(turn, &mut self.actions);
            let actions = &self.actions[first..];
            return perform_and_join(
                self.board,
                &mut self.position,
                actions,
                &mut self.history.motions,
            )
            .traces;
        }
        let motions = &mut self.history.motions;
        let traces = perform_alone(self.board, &mut self.position, turn.last, motions);
        self.actions.clear();
        self.actions.push(turn.last);
        traces
    }

    #[inline(always)]
    fn finish(&mut self, traces: &Traces) {
        let board = self.board;
        let scratch = &mut self.scratch;
        let can_move = |position: &mut Position| lister::has_move(board, position, scratch);
        let referee = Referee { board, position: &mut self.position, can_move };
        self.hash = conclude(referee, &self.history, self.counted, traces);
    }

    /// Takes back the last move, if there was one.
    #[inline(always)]
    pub fn undo(&mut self) {
        let Some((turn, hash)) = self.history.last() else { return };
        self.position.revert(self.board, turn.to_move, self.history.last_motions());
        self.position.turn = *turn;
        self.hash = hash;
        self.history.pop();
    }

    /// A hash that two states share just if the same games can follow: it covers the earlier
    /// positions that could still come again, and the move count if a rule reads it.
    pub fn future_hash(&self) -> u64 {
        let turn = &self.position.turn;
        let remembered = if self.counted == usize::MAX { turn.quiet_plies as usize } else { 0 };
        let earlier = self.history.frames().iter().rev().take(remembered);
        let clock = self.board.design().draw_after.map_or(0, |_| mix(!u64::from(turn.plies)));
        earlier.map(|frame| mix(frame.hash)).fold(self.hash.wrapping_add(clock), u64::wrapping_add)
    }
}

/// All that follows once the last move's marbles have moved. Gives the new position's hash.
#[inline(always)]
fn conclude(
    mut referee: Referee<impl FnMut(&mut Position) -> bool>,
    history: &History,
    counted: usize,
    traces: &Traces,
) -> u64 {
    let motions = history.last_motions();
    let turn = &mut referee.position.turn;
    if turn.in_setup {
        let mover = turn.to_move;
        referee.continue_setup(Some(mover));
        return referee.position.hash();
    }
    turn.plies = turn.plies.saturating_add(1);
    let changed = motions.iter().map(Motion::changes).fold(Facts::default(), Facts::union);
    let is_quiet = changed.counts.is_empty() || !is_irreversible(referee.board, motions);
    turn.quiet_plies = if is_quiet { turn.quiet_plies + 1 } else { 0 };
    referee.judge(motions, changed, traces);
    let turn_key = referee.position.turn.key_in_play(referee.board);
    let hash = referee.position.contents_key().wrapping_add(turn_key);
    debug_assert_eq!(hash, referee.position.hash());
    let earlier = history.occurrences(hash, referee.position.turn.quiet_plies, counted);
    referee.judge_length(earlier);
    hash
}

/// Whether a move changes a count that no move can change back.
#[inline(always)]
fn is_irreversible(board: &Board, motions: &[Motion]) -> bool {
    let tables = board.tables();
    motions.iter().any(|motion| match (motion.from, motion.to) {
        (Spot::Cell(_), Spot::Cell(_)) => false,
        (Spot::Cell(_), _) => !tables.marbles_enter,
        _ => !tables.marbles_leave,
    })
}
