//! Why a condition can never hold. Where that is not certain, there is no obstacle.

#![deny(clippy::wildcard_enum_match_arm)]

use rustc_hash::FxHashMap;

use super::{Checker, Reach};
use crate::board::{Board, CellSet, Colour, Colours, Condition, Directions, Goal};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::text::{self, counted};

/// After so many impossible goals in one list, the rest are taken to be possible.
const MOST_OBSTACLES: usize = 1000;
/// How many cells all the obstacles together list for an editor to highlight.
const MOST_HIGHLIGHTED: usize = 50_000;

/// For each of a player's goals, why it can never be met.
pub(super) type Obstacles = Vec<Option<Diagnostic>>;

/// The layout's longest line, for each set of directions that has been asked about.
pub(super) struct LineLengths<'l> {
    board: &'l Board,
    longest: FxHashMap<Directions, usize>,
}

impl<'l> LineLengths<'l> {
    pub fn new(board: &'l Board) -> Self {
        Self { board, longest: FxHashMap::default() }
    }

    /// A line that the layout has no room for, whatever the other rules say.
    pub fn misfit(&mut self, condition: &Condition) -> Option<Diagnostic> {
        let Condition::Line { length, along, exactly: _ } = *condition else { return None };
        let lines = self.board.grid().lines().iter().filter(|line| line.runs_in(along));
        let longest = *self
            .longest
            .entry(along)
            .or_insert_with(|| lines.map(|line| line.cells.len()).max().unwrap_or(0));
        let message = format!(
            "a line of {length} does not fit; the longest has {}",
            counted(longest, "cell")
        );
        let help = format!(
            "Make the board bigger, or ask for a shorter line, like `win when line {}`.",
            longest.max(1)
        );
        never(message, help).filter(|_| longest < length as usize)
    }
}

pub(super) struct Judge<'j> {
    checker: &'j Checker<'j>,
    reach: &'j Reach<'j>,
    known: FxHashMap<(Colour, &'j Condition), Option<Diagnostic>>,
    line_lengths: LineLengths<'j>,
    /// The longest stretch of line that a player might fill in some directions.
    stretches: FxHashMap<(Colour, Directions), usize>,
    /// For each colour, see [`kept_for_good`].
    kept: Vec<u64>,
    highlighted: usize,
}

fn never(message: String, help: impl Into<crate::messages::Message>) -> Option<Diagnostic> {
    Some(Diagnostic::new(Code::ImpossibleGoal, message, help))
}

/// The fewest marbles that board and hand hold of a colour that nobody takes.
fn kept_for_good(board: &Board, colour: Colour) -> u64 {
    let at_start = board.start_count(colour) as u64;
    match board.design().players.get(colour.index()) {
        None => at_start,
        // What goes back to a hand that is not counted is lost.
        Some(player) if player.supply.is_none() && board.traits(colour).takes_back => 0,
        Some(player) => {
            at_start + board.least_setup(colour) + u64::from(player.supply.unwrap_or(0))
        }
    }
}

impl<'j> Judge<'j> {
    pub fn new(checker: &'j Checker<'j>, reach: &'j Reach<'j>) -> Self {
        let board = checker.board;
        Self {
            checker,
            reach,
            known: FxHashMap::default(),
            line_lengths: LineLengths::new(board),
            stretches: FxHashMap::default(),
            kept: board.colours().map(|colour| kept_for_good(board, colour)).collect(),
            highlighted: 0,
        }
    }

    pub fn goals(&mut self, seat: Colour, goals: &'j [Goal], spans: &[Vec<Span>]) -> Obstacles {
        let mut obstacle = |(index, goal): (usize, &'j Goal)| {
            goal.iter().enumerate().find_map(|(place, condition)| {
                if !self.known.contains_key(&(seat, condition)) {
                    let obstacle = self.obstacle(seat, condition);
                    self.known.insert((seat, condition), obstacle);
                }
                let fault = self.known.get(&(seat, condition))?.clone()?;
                let written = spans.get(index).and_then(|spans| spans.get(place).copied());
                Some(if written.is_some() { fault.at(written) } else { fault })
            })
        };
        let mut found = 0;
        let judged = goals.iter().enumerate().map(|goal| {
            let fault = if found < MOST_OBSTACLES { obstacle(goal) } else { None };
            found += usize::from(fault.is_some());
            fault
        });
        judged.collect()
    }

    fn names(&self, colours: Colours) -> String {
        match colours.is_empty() {
            true => "any other player".to_owned(),
            false => text::join(colours.iter().map(|colour| self.checker.name(colour)), "or"),
        }
    }

    fn too_few(&self, seat: Colour, needed: usize, purpose: &str) -> Option<Diagnostic> {
        let has = self.reach.marbles(Colours::only(seat));
        let message = format!(
            "{purpose} takes {}, but {} has only {has}",
            counted(needed, "marble"),
            self.checker.name(seat)
        );
        never(message, "Give more marbles with `supply`, `start` or `setup`, or ask for less.")
            .filter(|_| has < needed as u64)
            .map(|fault| fault.at(self.checker.spans_of(seat).supply))
    }

    fn obstacle(&mut self, seat: Colour, condition: &Condition) -> Option<Diagnostic> {
        let (board, reach) = (self.checker.board, self.reach);
        let (own, name) = (reach.of(Colours::only(seat)), self.checker.name(seat));
        let moves_help = "Check the directions and regions of the moves, or change the goal.";
        match *condition {
            Condition::Line { length, along, exactly: _ } => {
                if let Some(fault) = self.line_lengths.misfit(condition) {
                    return Some(fault);
                }
                let longest = || {
                    reach.stretches(seat, 1, along).map(|stretch| stretch.len()).max().unwrap_or(0)
                };
                let longest = *self.stretches.entry((seat, along)).or_insert_with(longest);
                self.too_few(seat, length as usize, "the line").or_else(|| {
                    never(
                        format!("no line of {length} lies where the marbles of {name} can go"),
                        moves_help,
                    )
                    .filter(|_| longest < length as usize)
                })
            }
            Condition::Fill(ref cells) => {
                if let Some(fault) = self.too_few(seat, cells.len(), "filling this region") {
                    return Some(fault.restated(Code::RegionTooBig, fault.message().to_owned()));
                }
                let missed = Some(cells.difference(&own)).filter(|missed| !missed.is_empty())?;
                let names = || missed.iter().map(|cell| board.grid().name(cell));
                let message = format!(
                    "no marble of {name} can ever get to {}",
                    text::some_among(names(), missed.len())
                );
                self.highlighted += missed.len();
                let shown = if self.highlighted <= MOST_HIGHLIGHTED { missed.len() } else { 0 };
                never(message, moves_help).map(|fault| fault.on_cells(names().take(shown)))
            }
            Condition::Reach(ref cells) => {
                never(format!("no marble of {name} can ever get into this region"), moves_help)
                    .filter(|_| cells.intersection(&own).is_empty())
            }
            Condition::Surround(colours) => {
                let grid = board.grid();
                let guards = |cell| grid.guards(cell).collect::<CellSet>();
                let inner = reach.of(colours).difference(&board.tables().edge);
                let fewest = inner
                    .iter()
                    .map(guards)
                    .filter(|guards| !guards.is_empty() && guards.difference(&own).is_empty())
                    .map(|guards| guards.len())
                    .min();
                match fewest {
                    Some(needed) => self.too_few(seat, needed, "surrounding"),
                    None => never(
                        format!(
                            "no marble of {} can ever be surrounded by {name}",
                            self.names(colours)
                        ),
                        "It must be able to stand away from the edge, on a cell whose neighbours can all be reached.",
                    ),
                }
            }
            Condition::Taken { count: 0, .. } | Condition::Stuck => None,
            Condition::Taken { count, colours } => {
                match colours.intersection(board.traits(seat).prey) {
                    Colours::NONE => never(
                        format!("no move of {name} takes a marble of {}", self.names(colours)),
                        "Marbles are taken by `move jump`, or by a push, shift or insert with `edge drops`.",
                    ),
                    prey => {
                        let message = format!(
                            "{name} must take {count}, but there are only {} to take",
                            reach.marbles(prey)
                        );
                        never(message, "Ask for fewer, or give more marbles.")
                            .filter(|_| reach.marbles(prey) < count.into())
                    }
                }
            }
            Condition::Fewer { count, colours } => self.fewer(count, colours),
            Condition::Beyond { side, colours } => {
                let depths = |cells: &CellSet| {
                    cells
                        .iter()
                        .map(|cell| board.tables().depth(board.grid(), cell, side))
                        .collect::<Vec<_>>()
                };
                let stays = |colour: &Colour| {
                    board.start_count(*colour) > 0 && !board.tables().marbles_leave
                };
                let hindmost = colours
                    .iter()
                    .filter(stays)
                    .filter_map(|colour| depths(&reach.of(Colours::only(colour))).into_iter().min())
                    .max();
                never(
                    format!(
                        "no marble of {name} can ever get {} of {}",
                        side.name(),
                        self.names(colours)
                    ),
                    moves_help,
                )
                .filter(|_| depths(&own).into_iter().max() <= hindmost)
            }
            Condition::Left { count, ref cells } => self.left(count.into(), cells.len() as u64),
        }
    }

    fn fewer(&self, count: u32, colours: Colours) -> Option<Diagnostic> {
        let board = self.checker.board;
        let prey =
            board.seats().map(|seat| board.traits(seat).prey).fold(Colours::NONE, Colours::union);
        let safe: u64 =
            colours.difference(prey).iter().map(|colour| self.kept[colour.index()]).sum();
        if count == 0 {
            never(
                "there are never fewer than 0 marbles".to_owned(),
                "For no marbles at all, write `fewer than 1`.",
            )
        } else if let Some(endless) =
            colours.iter().find(|&colour| board.marbles_of(colour).is_none())
        {
            never(
                format!(
                    "{} never runs short, because its hand is unlimited",
                    self.checker.name(endless)
                ),
                "Add a `supply`.",
            )
        } else {
            let help = "Marbles are taken by `move jump`, or by a push, shift or insert with `edge drops`.";
            never(
                format!(
                    "no move takes marbles of {}, so at least {safe} will always stay",
                    self.names(colours.difference(prey))
                ),
                help,
            )
            .filter(|_| safe >= count.into())
        }
    }

    fn left(&self, count: u64, room: u64) -> Option<Diagnostic> {
        let board = self.checker.board;
        let at_start = board.start_total();
        let most = self.reach.marbles(Colours::first(board.colours().len()));
        let can_clear =
            board.seats().any(|seat| board.traits(seat).takes_back || board.traits(seat).drops);
        let cause = if count > room {
            format!("the region has only {}", counted(room, "cell"))
        } else if count > most {
            format!("there are only {most}")
        } else if count < at_start && !board.tables().marbles_leave {
            format!("the start has {at_start}, and no move takes any away")
        } else if count == 0 && at_start > 0 && !can_clear {
            "the marble that makes the last jump stays".to_owned()
        } else {
            return None;
        };
        never(
            format!("exactly {} can never be left: {cause}", counted(count, "marble")),
            "Change the number, the start or the moves.",
        )
    }
}
