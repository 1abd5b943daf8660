//! Recognises a game that a [`Chase`] can play, and reads the engine's positions into it. Each field
//! of a design is named here, so that a new one does not compile until somebody has said whether a
//! position is still just its marbles and the turn.

use super::chase::{Chase, Chaser, Check, End, Leaper, Node, Rank, Reflection, Sequel};
use crate::board::{
    Board, Cell, Colour, Condition, Design, Feature, Goal, Jump, Marbles, MoveKind, Movement,
    MustTake, Piece, Player, Tier,
};
use crate::engine::{State, marbles_in_play};
use crate::solve::general::symmetry::symmetries;

const ALLOWED: [Feature; 6] = [
    Feature::Move(MoveKind::Step),
    Feature::Move(MoveKind::Jump),
    Feature::Chain,
    Feature::Longest,
    Feature::Compulsory,
    Feature::MustTake,
];

/// The judgement pairs each of the quarry's marbles with every hunter, so they must be few.
const MOST_QUARRY: u64 = 4;

pub(super) struct Reading {
    pub chase: Chase,
    /// Each side's [`total`], by which a count of captures becomes a count of marbles.
    totals: [u64; 2],
}

/// A side's marbles, with those that are taken or still to be set up.
fn total(state: &State, side: usize) -> u64 {
    let position = state.position();
    let seat = Colour::new(side);
    let taken = position.taken(Colour::new(1 - side), seat);
    u64::from(position.on_board(seat) + taken) + position.setup_left(seat)
}

impl Reading {
    /// For the games that follow from a state.
    pub fn new(state: &State) -> Option<Self> {
        let board = state.board();
        let Design {
            grid,
            players,
            colours,
            draw_after: None,
            // The engine plays the setup.
            start: _,
            first: _,
            last_starts: _,
            // These are among the features.
            kinds: _,
            swap: _,
            // These have no part in a game of steps and jumps.
            grooves: _,
            title: _,
            about: _,
            translations: _,
            author: _,
            variant: _,
            regions: _,
            labels: _,
            claims: _,
            print: _,
        } = board.design()
        else {
            return None;
        };
        let is_small = grid.len() <= 64 && grid.floors() == 1;
        if players.len() != 2 || colours.len() != 2 || !is_small || !board.only_uses(&ALLOWED) {
            return None;
        }
        let totals = [0, 1].map(|side| total(state, side));
        let quarry = usize::from(totals[1] < totals[0]);
        if totals[quarry] > MOST_QUARRY {
            return None;
        }
        let reader = Reader { board, state, totals };
        let players = [reader.chaser(Colour::new(0))?, reader.chaser(Colour::new(1))?];
        Some(Self {
            chase: Chase { cells: grid.len(), quarry, players, mirrors: mirrors(board) },
            totals,
        })
    }

    /// `None` during setup, and in a game with other marbles.
    pub fn sequel(&self, state: &State) -> Option<Sequel> {
        if let Some(ending) = state.ending() {
            return Some(ending.winner.map_or(Sequel::Drawn, |seat| Sequel::Won(seat.index())));
        }
        let position = state.position();
        let sides = [0, 1].map(|side| position.words(Colour::new(side))[0]);
        let node = Node { sides, mover: position.turn.to_move.index() };
        (!position.turn.in_setup && self.suits(state)).then_some(Sequel::Goes(node))
    }

    pub fn suits(&self, state: &State) -> bool {
        self.totals == [0, 1].map(|side| total(state, side))
    }
}

fn mirrors(board: &Board) -> Vec<Reflection> {
    let mut mirrors = Vec::new();
    for symmetry in symmetries(board).into_iter().filter(|symmetry| !symmetry.exchanges) {
        let images: Vec<_> = board.grid().cells().map(|cell| symmetry.cell(cell).index()).collect();
        if !images.is_sorted() {
            mirrors.push(Reflection::new(&images));
        }
    }
    mirrors
}

fn word(cells: impl Iterator<Item = Cell>) -> u64 {
    cells.fold(0, |word, cell| word | 1 << cell.index())
}

/// For each side, whether its marbles are among some.
fn sides_in(marbles: Marbles) -> [bool; 2] {
    [0, 1].map(|side| marbles.contains(Piece::plain(Colour::new(side))))
}

fn is_only_the_enemy(marbles: Marbles, seat: Colour) -> bool {
    sides_in(marbles) == [0, 1].map(|side| side != seat.index())
}

struct Reader<'r> {
    board: &'r Board,
    state: &'r State<'r>,
    totals: [u64; 2],
}

impl Reader<'_> {
    fn chaser(&self, seat: Colour) -> Option<Chaser> {
        let Player {
            wins,
            losses,
            score: None,
            // The agenda has these.
            moves: _,
            must_take: _,
            // No step or jump changes the hand.
            supply: _,
            setup: _,
            // These are among the features.
            promotions: _,
            effects: _,
            // The rules have these worked in.
            facing: _,
            regions: _,
        } = self.board.player(seat)
        else {
            return None;
        };
        let agenda = &self.board.tables().agendas[seat.index()];
        let ends = agenda.goals.iter().map(|test| {
            let player = self.board.player(test.seat);
            let goals = if test.is_win { &player.wins } else { &player.losses };
            self.end(test.seat, test.is_win, &goals[test.goal as usize])
        });
        let goals = wins.iter().map(|goal| (true, goal)).chain(losses.iter().map(|it| (false, it)));
        let when_stuck = goals.filter(|(_, goal)| goal.contains(&Condition::Stuck));
        let when_stuck = when_stuck.map(|(is_win, goal)| self.end(seat, is_win, goal));
        Some(Chaser {
            ranks: agenda.tiers.iter().map(|tier| self.rank(seat, tier)).collect::<Option<_>>()?,
            ends: ends.collect::<Option<_>>()?,
            ends_when_stuck: when_stuck.collect::<Option<_>>()?,
        })
    }

    /// A tier that must take holds only jumps.
    fn rank(&self, seat: Colour, tier: &Tier) -> Option<Rank> {
        let mut rank = Rank {
            steps: vec![0; self.board.grid().len()],
            leapers: Vec::new(),
            takes_most: tier.must_take == Some(MustTake::Most),
        };
        for item in &tier.items {
            match &self.board.player(seat).moves[item.rule as usize].movement {
                Movement::Step(step) => {
                    let neighbours = self.board.tables().neighbours.along(step.directions)?;
                    rank.steps.iter_mut().zip(neighbours).for_each(|(all, more)| *all |= more);
                }
                Movement::Jump(jump) => rank.leapers.push(self.leaper(seat, jump)?),
                _ => return None,
            }
        }
        Some(rank)
    }

    fn leaper(&self, seat: Colour, jump: &Jump) -> Option<Leaper> {
        let grid = self.board.grid();
        let hops_from = |cell: Cell| {
            let links = grid.links_in(cell, jump.directions);
            links.filter_map(|link| Some((link.next?.index(), link.beyond?.index()))).collect()
        };
        let hops = grid.cells().map(hops_from).collect();
        let leaper = Leaper { hops, chain: jump.chain, longest: jump.longest };
        is_only_the_enemy(jump.over, seat).then_some(leaper)
    }

    fn end(&self, seat: Colour, is_win: bool, goal: &Goal) -> Option<End> {
        let conditions = goal.iter().filter(|&condition| *condition != Condition::Stuck);
        let checks = conditions.map(|it| self.check(seat, it)).collect::<Option<_>>()?;
        Some(End { winner: if is_win { seat.index() } else { 1 - seat.index() }, checks })
    }

    fn check(&self, seat: Colour, condition: &Condition) -> Option<Check> {
        let side = seat.index();
        match *condition {
            Condition::Fill(ref cells) => Some(Check::Fill { side, cells: cells.word(0) }),
            Condition::Reach(ref cells) => Some(Check::Reach { side, cells: cells.word(0) }),
            Condition::Fewer { count, marbles } => {
                let position = self.state.position();
                let in_play = marbles_in_play(self.board, position, marbles)?;
                let in_hand = in_play as i64 - i64::from(position.count(marbles));
                Some(Check::Fewer { counted: sides_in(marbles), limit: i64::from(count) - in_hand })
            }
            Condition::Taken { count, marbles } => {
                let limit = self.totals[1 - side] as i64 + 1 - i64::from(count);
                let counted = [0, 1].map(|other| other != side);
                sides_in(marbles)[1 - side].then_some(Check::Fewer { counted, limit })
            }
            Condition::Beyond { side: toward, marbles } => {
                let grid = self.board.grid();
                let depth = |cell| self.board.tables().depth(grid, cell, toward);
                let as_far = |cell| word(grid.cells().filter(|&other| depth(other) >= depth(cell)));
                let as_far = grid.cells().map(as_far).collect();
                is_only_the_enemy(marbles, seat).then_some(Check::Beyond { side, as_far })
            }
            Condition::Not(ref inner) => Some(Check::Not(Box::new(self.check(seat, inner)?))),
            Condition::Line { .. }
            | Condition::Surround(_)
            | Condition::Left { .. }
            | Condition::Stuck
            | Condition::Connect { .. }
            | Condition::OneGroup { .. }
            | Condition::Ring
            | Condition::Shape(_)
            | Condition::HandEmpty
            | Condition::FirstMove
            | Condition::With(..) => None,
        }
    }
}
