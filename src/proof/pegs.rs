//! Position classes and pagoda functions, which show that a peg puzzle has no solution.
//!
//! Each is a weight for every cell. No jump may change whether a class's total is odd, or raise a
//! pagoda's total. The jumps and the ways to finish are worked out here from the board's own rules.

use super::flaw::ProofFlaw;
use super::format::{Lines, Method};
use crate::board::{
    Board, Cell, CellName, CellSet, Colour, Condition, Directions, Feature, Goal, MoveKind,
};
use crate::engine::State;
use crate::messages::Message;

pub(crate) const MOST_INVARIANTS: usize = 1000;
/// A goal that is met by more arrangements is known only by the cells that it needs filled.
const MOST_ARRANGEMENTS: u64 = 10_000;
/// A move is one jump over a marble, which is taken. The last three only forbid some.
const ALLOWED: [Feature; 4] =
    [Feature::Move(MoveKind::Jump), Feature::Fresh, Feature::Compulsory, Feature::Longest];

/// With a weight for each cell. Those of a class are 0 and 1.
#[derive(Clone)]
pub(crate) enum Invariant {
    Class(Vec<i64>),
    Pagoda(Vec<i64>),
}

/// One way to meet a goal: with just these marbles, or else with at least these.
pub(crate) struct Finish {
    pub marbles: CellSet,
    pub is_exact: bool,
}

pub(crate) struct PegPuzzle<'b> {
    board: &'b Board,
    start: CellSet,
    /// From, over and to.
    jumps: Vec<[Cell; 3]>,
}

/// Reads the section, which must rule out every finish within so many moves, or ever.
pub(super) fn check(root: &State, within: Option<u32>, lines: &mut Lines) -> Result<(), ProofFlaw> {
    let puzzle = PegPuzzle::of(root).ok_or(ProofFlaw::NoPegs)?;
    let mut invariants = Vec::new();
    lines.expect(Method::Invariants.word())?;
    while !lines.is_end() {
        if invariants.len() == MOST_INVARIANTS {
            return Err(ProofFlaw::Invariants { most: MOST_INVARIANTS });
        }
        let invariant = Invariant::read(lines, puzzle.board)?;
        puzzle.keeps(&invariant)?;
        invariants.push(invariant);
        lines.advance()?;
    }
    let is_open = |finish: &Finish| !invariants.iter().any(|it| puzzle.rules_out(it, finish));
    let Some(open) = puzzle.finishes(within).find(is_open) else { return Ok(()) };
    if open.marbles.is_empty() {
        return Err(ProofFlaw::OpenGoal);
    }
    let cells = Message::some_of(open.marbles.iter().map(|cell| puzzle.name(cell)));
    Err(ProofFlaw::OpenFinish { cells })
}

fn total(weights: &[i64], cells: impl Iterator<Item = Cell>) -> i128 {
    cells.map(|cell| i128::from(weights[cell.index()])).sum()
}

impl<'b> PegPuzzle<'b> {
    /// `None` unless the puzzle is still open, and nothing but plain jumps can follow.
    pub fn of(state: &State<'b>) -> Option<Self> {
        let board = state.board();
        let grid = board.grid();
        let is_plain = board.is_puzzle() && board.colours().len() == 1 && board.only_uses(&ALLOWED);
        if !is_plain || state.ending().is_some() || state.position().turn.in_setup {
            return None;
        }
        let rules = board.player(Colour::new(0)).jumps();
        let directions = rules.fold(Directions::NONE, |all, rule| all.union(rule.directions));
        let mut jumps = Vec::new();
        for from in grid.cells() {
            let links = grid.links_in(from, directions);
            jumps.extend(links.filter_map(|link| Some([from, link.next?, link.beyond?])));
        }
        let start = grid.cells().filter(|&cell| !state.position().is_empty(cell)).collect();
        Some(Self { board, start, jumps })
    }

    fn name(&self, cell: Cell) -> String {
        self.board.grid().name(cell).to_string()
    }

    /// Whether every jump keeps to an invariant.
    pub fn keeps(&self, invariant: &Invariant) -> Result<(), ProofFlaw> {
        let (Invariant::Class(weights) | Invariant::Pagoda(weights)) = invariant;
        for jump in &self.jumps {
            let [from, over, to] = jump.map(|cell| i128::from(weights[cell.index()]));
            let gain = to - from - over;
            let names = || jump.map(|cell| self.name(cell));
            match invariant {
                Invariant::Class(_) if gain % 2 != 0 => {
                    let [from, over, to] = names();
                    return Err(ProofFlaw::ParityChanges { from, over, to });
                }
                Invariant::Pagoda(_) if gain > 0 => {
                    let [from, over, to] = names();
                    return Err(ProofFlaw::WeightRises { from, over, to });
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether an invariant that is kept shows that a finish cannot follow the start.
    pub fn rules_out(&self, invariant: &Invariant, finish: &Finish) -> bool {
        let (Invariant::Class(weights) | Invariant::Pagoda(weights)) = invariant;
        let gain = total(weights, finish.marbles.iter()) - total(weights, self.start.iter());
        match invariant {
            Invariant::Class(_) => finish.is_exact && gain % 2 != 0,
            Invariant::Pagoda(_) if finish.is_exact => gain > 0,
            Invariant::Pagoda(_) => {
                let others = self.board.grid().cells().filter(|&it| !finish.marbles.contains(it));
                gain + total(weights, others.filter(|cell| weights[cell.index()] < 0)) > 0
            }
        }
    }

    /// Any position that wins within so many moves, or ever, is one of these.
    pub fn finishes(&self, within: Option<u32>) -> impl Iterator<Item = Finish> {
        let goals = &self.board.player(Colour::new(0)).wins;
        goals.iter().flat_map(move |goal| self.finishes_of(goal, within))
    }

    /// Conditions other than these three are passed over, which can only add finishes.
    fn finishes_of(&self, goal: &Goal, within: Option<u32>) -> Vec<Finish> {
        let mut left = None;
        let mut filled = CellSet::default();
        let mut reached = Vec::new();
        for condition in goal {
            match condition {
                Condition::Left { count, cells } => left = Some((u64::from(*count), cells)),
                Condition::Fill(cells) => filled = filled.union(cells),
                Condition::Reach(cells) => reached.push(cells),
                _ => {}
            }
        }
        if let Some((count, inside)) = left {
            // Each move takes one marble, and the puzzle is not solved yet.
            let moves = (self.start.len() as u64).saturating_sub(count);
            let is_in_time = moves > 0 && within.is_none_or(|within| moves <= within.into());
            let Some(spare) = count.checked_sub(filled.len() as u64).filter(|_| is_in_time) else {
                return Vec::new();
            };
            if let Some(choices) = choices(&inside.difference(&filled), spare) {
                let fits = |marbles: &CellSet| {
                    marbles.difference(inside).is_empty()
                        && reached.iter().all(|region| !region.intersection(marbles).is_empty())
                };
                let all = choices.iter().map(|chosen| chosen.union(&filled)).filter(fits);
                return all.map(|marbles| Finish { marbles, is_exact: true }).collect();
            }
        }
        let at_least = |marbles| Finish { marbles, is_exact: false };
        let Some(region) = reached.first() else { return vec![at_least(filled)] };
        region.iter().map(|cell| at_least(filled.iter().chain([cell]).collect())).collect()
    }
}

/// Every way to choose so many of some cells, unless there are too many ways.
fn choices(among: &CellSet, count: u64) -> Option<Vec<CellSet>> {
    let cells: Vec<Cell> = among.iter().collect();
    let Some(others) = (cells.len() as u64).checked_sub(count) else { return Some(Vec::new()) };
    // The cells that are chosen or those that are not, whichever are fewer, in rising order.
    let mut ways: Vec<Vec<usize>> = vec![Vec::new()];
    for size in 1..=count.min(others) {
        if ways.len() as u64 * (cells.len() as u64 + 1 - size) / size > MOST_ARRANGEMENTS {
            return None;
        }
        let mut longer = Vec::new();
        for way in &ways {
            let further = way.last().map_or(0, |last| last + 1)..cells.len();
            longer.extend(further.map(|next| [&way[..], &[next]].concat()));
        }
        ways = longer;
    }
    let sets = ways.iter().map(|way| way.iter().map(|&place| cells[place]).collect::<CellSet>());
    Some(sets.map(|set| if count <= others { set } else { among.difference(&set) }).collect())
}

impl Invariant {
    /// `class a1 b2`, or `pagoda a1=3 b2=-1`. Cells that are left out weigh nothing.
    pub fn text(&self, board: &Board) -> String {
        let grid = board.grid();
        let (Self::Class(weights) | Self::Pagoda(weights)) = self;
        let is_class = matches!(self, Self::Class(_));
        let mut text = if is_class { "class" } else { "pagoda" }.to_owned();
        for (cell, weight) in grid.cells().zip(weights).filter(|(_, weight)| **weight != 0) {
            let name = grid.name(cell);
            text += &if is_class { format!(" {name}") } else { format!(" {name}={weight}") };
        }
        text
    }

    fn read(lines: &Lines, board: &Board) -> Result<Self, ProofFlaw> {
        let is_class = lines.line().starts_with("class");
        let mut weights = vec![0; board.grid().len()];
        for word in lines.after(if is_class { "class" } else { "pagoda" })?.split(' ') {
            let entry = || {
                let (name, weight) = if is_class { (word, "1") } else { word.split_once('=')? };
                Some((board.grid().find(CellName::parse(name)?)?, weight.parse().ok()?))
            };
            match entry() {
                Some((cell, weight)) if weights[cell.index()] == 0 => {
                    weights[cell.index()] = weight
                }
                _ => return Err(ProofFlaw::BadCell { word: Message::quoted(word) }),
            }
        }
        Ok(if is_class { Self::Class(weights) } else { Self::Pagoda(weights) })
    }
}
