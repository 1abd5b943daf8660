//! Games of placing marbles until one group connects some regions, as in Hex and Y.
//!
//! Marbles are only ever added, so groups only ever merge. They are kept in a union-find forest,
//! whose roots know the regions that their groups touch.

mod walker;

pub(super) use walker::JoiningWalker;

use super::dice::Dice;
use super::filling::Batch;
use super::tally::{Finish, Tally};
use crate::board::{Board, Cell, Colour, Condition, Directions, Feature, MoveKind, mix};

pub(super) struct Joining {
    sides: Vec<Side>,
    start: Forest,
    first: usize,
    has_swap: bool,
}

/// What one player wants to connect.
struct Side {
    neighbours: Vec<Vec<Cell>>,
    /// For each cell the regions that hold it, a bit each.
    regions: Vec<u64>,
    /// The regions of each goal, and how many of them it takes.
    goals: Vec<(u64, u32)>,
}

#[derive(Clone)]
struct Forest {
    nodes: Vec<Node>,
    /// The empty cells, and after them those that have been filled in play, the latest first.
    cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Node {
    seat: u8,
    parent: Cell,
    touched: u64,
}

const NOBODY: u8 = u8::MAX;

impl Node {
    fn empty(cell: Cell) -> Self {
        Self { seat: NOBODY, parent: cell, touched: 0 }
    }
}

struct Game {
    finish: Finish,
    /// A swap is not among them.
    marbles: usize,
    is_swapped: bool,
    choices: u64,
}

impl Side {
    fn new(board: &Board, seat: Colour) -> Option<Self> {
        let grid = board.grid();
        let player = board.player(seat);
        let places_anywhere =
            board.traits(seat).only_uses(&[Feature::Move(MoveKind::Place), Feature::Swap])
                && !player.moves.is_empty()
                && player.moves.iter().all(|rule| rule.requirements.from.is_none());
        let has_limits = player.supply.is_some() || player.setup.is_some();
        if !places_anywhere || has_limits || !player.losses.is_empty() || player.score.is_some() {
            return None;
        }
        let mut side =
            Self { neighbours: Vec::new(), regions: vec![0; grid.len()], goals: Vec::new() };
        let mut ways: Option<Directions> = None;
        let mut bits = (0..u64::BITS).map(|place| 1 << place);
        for goal in &player.wins {
            let [Condition::Connect { count, regions, along }] = &goal[..] else { return None };
            if *ways.get_or_insert(along.both_ways()) != along.both_ways() {
                return None;
            }
            let mut all = 0;
            for region in regions {
                let bit: u64 = bits.next()?;
                all |= bit;
                region.iter().for_each(|cell| side.regions[cell.index()] |= bit);
            }
            side.goals.push((all, *count));
        }
        let ways = ways?;
        let around = |cell| grid.links_in(cell, ways).filter_map(|link| link.next).collect();
        side.neighbours = grid.cells().map(around).collect();
        Some(side)
    }

    /// Adds a marble, and says whether its group meets a goal.
    #[inline(always)]
    fn add(&self, nodes: &mut [Node], seat: usize, cell: Cell) -> bool {
        let mut touched = self.regions[cell.index()];
        for &next in &self.neighbours[cell.index()] {
            if nodes[next.index()].seat != seat as u8 {
                continue;
            }
            // The new marble becomes the root of all that it joins, and so shortens their paths.
            let mut member = next;
            while member != cell {
                let node = &mut nodes[member.index()];
                touched |= node.touched;
                member = std::mem::replace(&mut node.parent, cell);
            }
        }
        nodes[cell.index()] = Node { seat: seat as u8, parent: cell, touched };
        self.goals.iter().any(|&(regions, count)| (touched & regions).count_ones() >= count)
    }
}

impl Joining {
    /// `None` unless the board's game is of this kind.
    pub fn recognise(board: &Board) -> Option<Self> {
        let grid = board.grid();
        let design = board.design();
        let sides: Vec<Side> =
            board.seats().map(|seat| Side::new(board, seat)).collect::<Option<_>>()?;
        let empty = |cell: &Cell| design.start[cell.index()].is_none();
        let mut start = Forest {
            nodes: grid.cells().map(Node::empty).collect(),
            cells: grid.cells().filter(empty).collect(),
        };
        for (cell, piece) in grid.cells().zip(&design.start) {
            let Some(seat) = piece.map(|piece| piece.colour().index()) else { continue };
            if sides.get(seat).is_some_and(|side| side.add(&mut start.nodes, seat, cell)) {
                return None;
            }
        }
        let is_plain = grid.floors() == 1 && design.draw_after.is_none() && start.cells.len() > 1;
        is_plain.then_some(Self {
            sides,
            start,
            first: board.first().index(),
            has_swap: design.swap,
        })
    }

    /// Says whether it played them.
    pub fn play_at_random(&self, mut batch: Batch, tally: &mut Tally) -> bool {
        if self.start.cells.len() >= batch.most_plies as usize {
            return false;
        }
        let mut opening_at = vec![0; self.start.nodes.len()];
        for (place, opening) in batch.openings.iter().enumerate() {
            opening_at[opening.played.name.first().index()] = place;
        }
        let mut forest = self.start.clone();
        for number in batch.games {
            let Game { finish, marbles, is_swapped, choices } =
                self.play(&mut forest, &mut batch.dice);
            let filled = &forest.cells[forest.cells.len() - marbles..];
            for cell in filled {
                tally.arrivals[cell.index()] += 1;
            }
            tally.openings.entry(opening_at[filled[marbles - 1].index()]).or_default().add(finish);
            tally.add_game(finish, marbles as u32 + u32::from(is_swapped), choices);
            tally.swaps += u64::from(is_swapped);
            let onward = |path: u64, cell: &Cell| mix(path ^ cell.index() as u64);
            tally.add_path(number, || filled.iter().fold(mix(is_swapped.into()), onward));
        }
        true
    }

    fn play(&self, forest: &mut Forest, dice: &mut Dice) -> Game {
        let Forest { nodes, cells } = forest;
        nodes.copy_from_slice(&self.start.nodes);
        let mut game = Game { finish: Finish::Drawn, marbles: 0, is_swapped: false, choices: 0 };
        let mut seat = self.first;
        for empty in (1..=cells.len()).rev() {
            if self.has_swap && game.marbles == 1 {
                game.is_swapped = dice.below(empty + 1) == empty;
                game.choices += if game.is_swapped { empty as u64 + 1 } else { 1 };
            }
            game.choices += empty as u64;
            game.marbles += 1;
            cells.swap(dice.below(empty), empty - 1);
            let cell = cells[empty - 1];
            if self.sides[seat].add(nodes, seat, cell) {
                let person = Colour::new(seat ^ usize::from(game.is_swapped));
                game.finish = Finish::Won(person, Some(cell));
                break;
            }
            seat = if seat + 1 == self.sides.len() { 0 } else { seat + 1 };
        }
        game
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{MoveList, State};

    fn board(source: &str) -> Board {
        crate::compile(source, "test").into_board().unwrap()
    }

    #[test]
    fn its_games_go_as_they_do_in_the_engine() {
        for source in [
            "layout hex rhombus 4 x 4\nmove place\nswap\nfirst dark\n\
             player light { win when connect row 1, row 4 }\n\
             player dark { win when connect column a, column d }",
            "layout square 4 x 4\nplayers a, b, c\nneutral x\nstart x in b2\nstart a in c2:c3\n\
             move place\nwin when connect row 1, row 4 along any\n\
             win when connect 2 of a1, d1, d4 along any",
            "layout rings 3 x 4\nmove place\nwin when connect a1, c3 along outward clockwise",
        ] {
            let board = board(source);
            let joining = Joining::recognise(&board).unwrap();
            let mut forest = joining.start.clone();
            let mut dice = Dice::new(1, 1);
            for _ in 0..100 {
                let game = joining.play(&mut forest, &mut dice);
                let name = |&cell: &Cell| board.grid().name(cell).to_string();
                let mut texts: Vec<_> =
                    forest.cells.iter().rev().take(game.marbles).map(name).collect();
                if game.is_swapped {
                    texts.insert(1, "swap".into());
                }
                let mut state = State::new(&board);
                let mut choices = 0;
                for text in texts {
                    choices += state.named_moves().unwrap().len() as u64;
                    state.make(&state.read(&text, &mut MoveList::default()).unwrap().played);
                }
                let winner = state.ending().unwrap().winner.map(|colour| state.person(colour));
                let won =
                    if let Finish::Won(person, _) = game.finish { Some(person) } else { None };
                assert_eq!((won, game.choices), (winner, choices), "{source}");
            }
        }
    }

    #[test]
    fn any_other_rule_leaves_the_game_to_the_engine() {
        for rule in ["supply 5", "win when ring", "flip flanked", "lose when stuck", "move step"] {
            let source = format!("layout hex 3\nmove place\nwin when connect row 1, row 5\n{rule}");
            assert!(Joining::recognise(&board(&source)).is_none(), "{rule}");
        }
    }
}
