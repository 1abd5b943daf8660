//! A game as a list of whole states, with no fast path and no hashes for keys.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::board::{Board, Cell, Colour, Colours, Condition, Piece, Score};
use crate::engine::{Move, MoveList, State};
use crate::solve::Value;

pub(super) struct Node<'b> {
    pub state: State<'b>,
    /// In the order of the state's moves; none if the game is over or the listing stopped here.
    pub children: Vec<usize>,
    /// The positions on the way here that could come again.
    earlier: Vec<Vec<u64>>,
}

/// How many moves a listing may have for each position that it may have.
const MOVES_PER_NODE: usize = 12;

/// The root is the first node.
pub(super) struct Listing<'b> {
    pub nodes: Vec<Node<'b>>,
    pub is_whole: bool,
    /// For each person and each node, the plies in which they force a win, and in which the others
    /// do.
    distances: Vec<[Vec<Option<u32>>; 2]>,
}

pub(super) fn moves(state: &State) -> Vec<Move> {
    let mut list = MoveList::default();
    state.moves(&mut list).unwrap();
    list.to_vec()
}

pub(super) fn successors<'b>(state: &State<'b>) -> Vec<State<'b>> {
    let after = |played: &Move| {
        let mut next = state.clone();
        next.make(played);
        next
    };
    moves(state).iter().map(after).collect()
}

/// Whoever began with the colour that is to move.
fn person_to_move(state: &State) -> Option<Colour> {
    state.to_move().map(|colour| state.person(colour))
}

/// Whoever began with the colour that has won.
pub(super) fn winning_person(state: &State) -> Option<Colour> {
    state.ending()?.winner.map(|colour| state.person(colour))
}

/// All that the rules can read of a position, as numbers.
fn describe(state: &State) -> Vec<u64> {
    let board = state.board();
    let position = state.position();
    let turn = &position.turn;
    let colour = |colour: Option<Colour>| colour.map_or(0, |colour| colour.index() as u64 + 1);
    let cell = |cell: Option<Cell>| cell.map_or(0, |cell| cell.index() as u64 + 1);
    let piece = |piece: &Option<Piece>| piece.map_or(0, |piece| piece.index() as u64 + 1);
    let mut numbers = Vec::with_capacity(48);
    numbers.extend(position.pieces().iter().map(piece));
    for seat in board.seats() {
        numbers.extend([turn.out.contains(seat).into(), cell(turn.jumpers[seat.index()])]);
        numbers.extend(position.hand(board, seat));
        let player = board.player(seat);
        let counted = player.bare_conditions().filter_map(|condition| match condition {
            Condition::Taken { marbles, .. } => Some(*marbles),
            _ => None,
        });
        let scored = (player.score == Some(Score::Taken)).then(|| board.enemies(seat).into());
        let taken = counted.chain(scored).map(|marbles| position.taken_of(seat, marbles));
        numbers.extend(taken);
    }
    let mut conditions = board.seats().flat_map(|seat| board.player(seat).bare_conditions());
    if conditions.any(|condition| *condition == Condition::FirstMove) {
        numbers.push((turn.plies == 0).into());
    }
    numbers.extend([
        colour(Some(turn.to_move)),
        turn.in_setup.into(),
        turn.may_offer.into(),
        cell(turn.offered),
        turn.may_swap().into(),
        turn.is_swapped().into(),
    ]);
    numbers.push(turn.ending.map_or(0, |ending| 1 + colour(ending.winner)));
    if let Some(ban) = turn.ban {
        numbers.extend([
            ban.line.into(),
            ban.forward.into(),
            ban.first.into(),
            ban.length.into(),
            colour(Some(ban.by)),
        ]);
    }
    numbers
}

impl<'b> Listing<'b> {
    /// Where it fits, each history is a node of its own, so that repetition works just as in play.
    /// Else, if a repetition can only be a draw, the history is dropped and endless play is a draw.
    pub fn of(root: &State<'b>, most: usize) -> Self {
        let board = root.board();
        let is_scored = !board.is_puzzle()
            && board.design().players.iter().any(|player| player.score.is_some());
        let mut listing = Self::list(root.clone(), true, if is_scored { most } else { most / 8 });
        if !listing.is_whole && !is_scored {
            listing = Self::list(root.clone(), false, most);
        }
        let both_sides =
            |seat| [Colours::only(seat), board.enemies(seat)].map(|side| listing.forced_wins(side));
        listing.distances = board.seats().map(both_sides).collect();
        listing
    }

    fn list(root: State<'b>, with_history: bool, most: usize) -> Self {
        // Without a move limit, it matters only whether goals have been tested yet.
        let clock = root.board().design().draw_after.unwrap_or(1);
        let mut nodes = vec![Node { state: root, children: Vec::new(), earlier: Vec::new() }];
        let mut indices = FxHashMap::default();
        let mut list = MoveList::default();
        let mut done = 0;
        let mut listed_moves = 0;
        while done < nodes.len() && nodes.len() < most && listed_moves < most * MOVES_PER_NODE {
            let mut earlier = nodes[done].earlier.clone();
            earlier.extend(with_history.then(|| describe(&nodes[done].state)));
            earlier.sort_unstable();
            let mut state = nodes[done].state.clone();
            state.moves(&mut list).unwrap();
            for played in list.iter() {
                state.make(played);
                let turn = state.position().turn;
                let earlier = if turn.quiet_plies == 0 { Vec::new() } else { earlier.clone() };
                let child = match indices.entry((describe(&state), turn.plies.min(clock), earlier))
                {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        // To a question about the position after a first move, the root is real
                        // history.
                        let forgets = done == 0 && !with_history;
                        let state = if forgets { state.forgetful() } else { state.clone() };
                        let (_, _, earlier) = new.key().clone();
                        nodes.push(Node { state, children: Vec::new(), earlier });
                        *new.insert(nodes.len() - 1)
                    }
                };
                nodes[done].children.push(child);
                state.undo();
            }
            listed_moves += nodes[done].children.len();
            done += 1;
        }
        Self { is_whole: done == nodes.len(), nodes, distances: Vec::new() }
    }

    /// Round by round: a side wins in one ply more than its best child, or its opponents' worst.
    fn forced_wins(&self, side: Colours) -> Vec<Option<u32>> {
        let is_won = |node: &Node| side.holds(winning_person(&node.state));
        let mut distances: Vec<Option<u32>> =
            self.nodes.iter().map(|node| is_won(node).then_some(0)).collect();
        for round in 1.. {
            let before = distances.clone();
            let is_known = |child: &usize| before[*child].is_some();
            for (node, distance) in self.nodes.iter().zip(&mut distances) {
                let wins = match side.holds(person_to_move(&node.state)) {
                    true => node.children.iter().any(is_known),
                    false => !node.children.is_empty() && node.children.iter().all(is_known),
                };
                *distance = distance.or(wins.then_some(round));
            }
            if distances == before {
                break;
            }
        }
        distances
    }

    /// Whether a person can force a win with at most so many moves of their own. In a listing that
    /// is not whole, only a yes is certain.
    pub fn wins_in(&self, person: Colour, moves: u32) -> bool {
        let mut wins: Vec<bool> =
            self.states().map(|state| winning_person(state) == Some(person)).collect();
        for moves_left in 0..=moves {
            let with_fewer = wins.clone();
            let mut has_grown = true;
            while has_grown {
                has_grown = false;
                for (index, node) in self.nodes.iter().enumerate().rev() {
                    let mut children = node.children.iter().copied();
                    let is_won = match person_to_move(&node.state) == Some(person) {
                        true => moves_left > 0 && children.any(|child| with_fewer[child]),
                        false => !node.children.is_empty() && children.all(|child| wins[child]),
                    };
                    has_grown |= is_won && !wins[index];
                    wins[index] |= is_won;
                }
            }
        }
        wins[0]
    }

    pub fn board(&self) -> &'b Board {
        self.nodes[0].state.board()
    }

    pub fn states(&self) -> impl Iterator<Item = &State<'b>> {
        self.nodes.iter().map(|node| &node.state)
    }

    /// A node's value for one person against all others, with the plies to a win. In a listing
    /// that is not whole, a win is certain but may be sooner, and a draw is only unknown.
    pub fn value(&self, node: usize, seat: Colour) -> (Value, Option<u32>) {
        match self.distances[seat.index()].each_ref().map(|side| side[node]) {
            [Some(plies), _] => (Value::Win, Some(plies)),
            [_, Some(plies)] => (Value::Loss, Some(plies)),
            _ if !self.is_whole => (Value::Unknown, None),
            _ if self.board().is_puzzle() => (Value::Loss, None),
            _ => (Value::Draw, None),
        }
    }

    /// Whether some listed game is won by this person.
    pub fn can_win(&self, person: Colour) -> bool {
        self.states().any(|state| winning_person(state) == Some(person))
    }

    /// Whether some listed game is won with this colour, whoever holds it then.
    pub fn colour_can_win(&self, colour: Colour) -> bool {
        self.states().any(|state| state.ending().is_some_and(|it| it.winner == Some(colour)))
    }

    /// Whether somebody wins however all play, in a whole listing.
    pub fn always_has_a_winner(&self) -> bool {
        let mut is_sure: Vec<bool> = self.states().map(|_| false).collect();
        loop {
            let now_sure = |node: &Node| match node.state.ending() {
                Some(ending) => ending.winner.is_some(),
                None => node.children.iter().all(|&child| is_sure[child]),
            };
            let next: Vec<bool> = self.nodes.iter().map(now_sure).collect();
            if next == is_sure {
                return next[0];
            }
            is_sure = next;
        }
    }
}
