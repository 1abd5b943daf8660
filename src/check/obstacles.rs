//! Why a condition can never hold. Where that is not certain, there is no obstacle.

#![deny(clippy::wildcard_enum_match_arm)]

use rustc_hash::FxHashMap;

use super::checker::{Checker, SpannedGoal, Stake};
use super::reach::Reach;
use crate::board::{Board, Cell, CellSet, Colour, Colours, Condition, Direction, Directions};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};

/// After so many impossible goals in one list, the rest are taken to be possible.
const MOST_OBSTACLES: usize = 1000;
/// How many cells all the obstacles together list for an editor to highlight.
const MOST_HIGHLIGHTED: usize = 50_000;

messages! {
    /// Where `colours` lists `kinds` colours, none stands for the rivals that a puzzle lacks.
    enum GoalObstacle {
        LongLine { length: u32, longest: usize },
        LongLineHelp { length: usize },
        ShortLinesHelp { limit: usize, length: usize },
        NoLines,
        NoLinesHelp,
        FewForLine { needed: usize, player: Message, has: u64 },
        FewToFill { needed: usize, player: Message, has: u64 },
        FewToSurround { needed: usize, player: Message, has: u64 },
        FewHelp,
        LineOutOfReach { length: u32, player: Message },
        CellsOutOfReach { player: Message, cells: Message },
        RegionOutOfReach { player: Message },
        NeverBeyond { player: Message, side: &'static str, colours: Message, kinds: usize },
        MovesHelp,
        NeverSurrounded { player: Message, colours: Message, kinds: usize },
        NeverSurroundedHelp,
        NeverTakes { player: Message, colours: Message, kinds: usize },
        NeverTaken { colours: Message, safe: u64 },
        TakingHelp,
        TakingRoundHelp,
        FewToTake { player: Message, count: u32, there: u64 },
        FewToTakeHelp,
        FewerThanNone,
        FewerThanNoneHelp,
        EndlessHand { player: Message },
        EndlessHandHelp,
        NeverLeft { count: u64, cause: NeverLeftBecause },
        NeverLeftHelp,
    }

    enum NeverLeftBecause {
        Room { cells: u64 },
        Marbles { marbles: u64 },
        NoneLeave { marbles: u64 },
        LastStays,
    }
}

/// For each of a player's goals, why it can never be met.
pub(super) type Obstacles = Vec<Option<Diagnostic>>;

fn impossible(cause: GoalObstacle, help: GoalObstacle) -> Diagnostic {
    Diagnostic::new(Code::ImpossibleGoal, cause, help)
}

/// The layout's longest line, for each set of directions that has been asked about.
pub(super) struct LineLengths<'l> {
    board: &'l Board,
    /// What no larger board would pass.
    limit: Option<usize>,
    longest: FxHashMap<Directions, usize>,
}

impl<'l> LineLengths<'l> {
    pub fn new(checker: &Checker<'l>) -> Self {
        Self {
            board: checker.board,
            limit: checker.spans.line_limit,
            longest: FxHashMap::default(),
        }
    }

    /// A line that the layout has no room for, whatever the other rules say.
    pub fn misfit(&mut self, condition: &Condition) -> Option<Diagnostic> {
        let Condition::Line { length, along, exactly: _ } = *condition else { return None };
        let longest = *self.longest.entry(along).or_insert_with(|| {
            let lines = self.board.grid().lines().iter().filter(|line| line.runs_in(along));
            lines.map(|line| line.cells.len()).max().unwrap_or(0)
        });
        if longest >= length as usize {
            return None;
        }
        if longest == 0 {
            return Some(impossible(GoalObstacle::NoLines, GoalObstacle::NoLinesHelp));
        }
        let help = match self.limit.filter(|&limit| limit < length as usize) {
            Some(limit) => GoalObstacle::ShortLinesHelp { limit, length: longest },
            None => GoalObstacle::LongLineHelp { length: longest },
        };
        Some(impossible(GoalObstacle::LongLine { length, longest }, help))
    }
}

/// What a player needs their marbles for.
#[derive(Clone, Copy)]
enum Purpose {
    Line,
    Fill,
    Surround,
}

/// Finds obstacles, and remembers them, since many goals may share a condition.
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

/// The fewest marbles that board and hand hold of a colour that nobody takes.
fn kept_for_good(board: &Board, colour: Colour) -> u64 {
    let at_start = board.start_count(colour) as u64;
    let Some(player) = board.design().players.get(colour.index()) else { return at_start };
    // What goes back to a hand that is not counted is lost.
    if player.supply.is_none() && board.traits(colour).takes_back {
        return 0;
    }
    at_start + board.least_setup(colour) + u64::from(player.supply.unwrap_or(0))
}

impl<'j> Judge<'j> {
    pub fn new(checker: &'j Checker<'j>, reach: &'j Reach<'j>) -> Self {
        let board = checker.board;
        Self {
            checker,
            reach,
            known: FxHashMap::default(),
            line_lengths: LineLengths::new(checker),
            stretches: FxHashMap::default(),
            kept: board.colours().map(|colour| kept_for_good(board, colour)).collect(),
            highlighted: 0,
        }
    }

    pub fn goals(&mut self, seat: Colour, stake: Stake) -> Obstacles {
        let mut obstacles = Vec::new();
        let mut found = 0;
        for goal in self.checker.goals(seat, stake) {
            let obstacle = if found < MOST_OBSTACLES { self.goal(seat, goal) } else { None };
            found += usize::from(obstacle.is_some());
            obstacles.push(obstacle);
        }
        obstacles
    }

    /// The obstacle to the first condition that has one, where that condition was written.
    fn goal(&mut self, seat: Colour, goal: SpannedGoal<'j>) -> Option<Diagnostic> {
        for (condition, span) in goal.spanned_conditions() {
            if let Some(fault) = self.remembered(seat, condition) {
                return Some(if span.is_some() { fault.at(span) } else { fault });
            }
        }
        None
    }

    fn remembered(&mut self, seat: Colour, condition: &'j Condition) -> Option<Diagnostic> {
        if let Some(known) = self.known.get(&(seat, condition)) {
            return known.clone();
        }
        let obstacle = self.condition(seat, condition);
        self.known.insert((seat, condition), obstacle.clone());
        obstacle
    }

    fn condition(&mut self, seat: Colour, condition: &Condition) -> Option<Diagnostic> {
        match *condition {
            Condition::Line { length, along, exactly: _ } => {
                self.line_lengths.misfit(condition).or_else(|| self.line(seat, length, along))
            }
            Condition::Fill(ref cells) => self.fill(seat, cells),
            Condition::Reach(ref cells) => self.enter(seat, cells),
            Condition::Surround(colours) => self.surround(seat, colours),
            Condition::Taken { count, colours } => self.taken(seat, count, colours),
            Condition::Fewer { count, colours } => self.fewer(count, colours),
            Condition::Beyond { side, colours } => self.beyond(seat, side, colours),
            Condition::Left { count, ref cells } => self.left(count.into(), cells.len() as u64),
            Condition::Stuck => None,
        }
    }

    fn names(&self, colours: Colours) -> Message {
        Message::one_of(colours.iter().map(|colour| self.checker.name(colour)))
    }

    fn cells_of(&self, colour: Colour) -> CellSet {
        self.reach.of(Colours::only(colour))
    }

    fn too_few(&self, seat: Colour, needed: usize, purpose: Purpose) -> Option<Diagnostic> {
        let has = self.reach.marbles(Colours::only(seat));
        if has >= needed as u64 {
            return None;
        }
        let player = self.checker.name(seat);
        let (code, cause) = match purpose {
            Purpose::Line => {
                (Code::ImpossibleGoal, GoalObstacle::FewForLine { needed, player, has })
            }
            Purpose::Fill => (Code::RegionTooBig, GoalObstacle::FewToFill { needed, player, has }),
            Purpose::Surround => {
                (Code::ImpossibleGoal, GoalObstacle::FewToSurround { needed, player, has })
            }
        };
        let supply = self.checker.spans_of(seat).supply;
        Some(Diagnostic::new(code, cause, GoalObstacle::FewHelp).at(supply))
    }

    fn line(&mut self, seat: Colour, length: u32, along: Directions) -> Option<Diagnostic> {
        if let Some(fault) = self.too_few(seat, length as usize, Purpose::Line) {
            return Some(fault);
        }
        let longest = *self.stretches.entry((seat, along)).or_insert_with(|| {
            self.reach.stretches(seat, 1, along).map(|stretch| stretch.len()).max().unwrap_or(0)
        });
        if longest >= length as usize {
            return None;
        }
        let cause = GoalObstacle::LineOutOfReach { length, player: self.checker.name(seat) };
        Some(impossible(cause, GoalObstacle::MovesHelp))
    }

    fn fill(&mut self, seat: Colour, region: &CellSet) -> Option<Diagnostic> {
        if let Some(fault) = self.too_few(seat, region.len(), Purpose::Fill) {
            return Some(fault);
        }
        let missed = region.difference(&self.cells_of(seat));
        if missed.is_empty() {
            return None;
        }
        let grid = self.checker.board.grid();
        let names = || missed.iter().map(|cell| grid.name(cell));
        let cells = Message::some_among(names(), missed.len());
        let cause = GoalObstacle::CellsOutOfReach { player: self.checker.name(seat), cells };
        let fault = impossible(cause, GoalObstacle::MovesHelp);
        self.highlighted += missed.len();
        Some(if self.highlighted <= MOST_HIGHLIGHTED { fault.on_cells(names()) } else { fault })
    }

    fn enter(&self, seat: Colour, region: &CellSet) -> Option<Diagnostic> {
        if !region.intersection(&self.cells_of(seat)).is_empty() {
            return None;
        }
        let cause = GoalObstacle::RegionOutOfReach { player: self.checker.name(seat) };
        Some(impossible(cause, GoalObstacle::MovesHelp))
    }

    fn surround(&self, seat: Colour, victims: Colours) -> Option<Diagnostic> {
        let board = self.checker.board;
        let own = self.cells_of(seat);
        let centres = self.reach.of(victims).difference(&board.tables().edge);
        let fewest_guards = centres
            .iter()
            .map(|centre| board.grid().guards(centre).collect::<CellSet>())
            .filter(|guards| !guards.is_empty() && guards.difference(&own).is_empty())
            .map(|guards| guards.len())
            .min();
        if let Some(needed) = fewest_guards {
            return self.too_few(seat, needed, Purpose::Surround);
        }
        let cause = GoalObstacle::NeverSurrounded {
            player: self.checker.name(seat),
            colours: self.names(victims),
            kinds: victims.len(),
        };
        Some(impossible(cause, GoalObstacle::NeverSurroundedHelp))
    }

    fn how_to_take(&self) -> GoalObstacle {
        let wraps = self.checker.board.grid().wrap().is_any();
        if wraps { GoalObstacle::TakingRoundHelp } else { GoalObstacle::TakingHelp }
    }

    fn taken(&self, seat: Colour, count: u32, victims: Colours) -> Option<Diagnostic> {
        let prey = victims.intersection(self.checker.board.traits(seat).prey);
        let there = self.reach.marbles(prey);
        if there >= count.into() {
            return None;
        }
        let player = self.checker.name(seat);
        if prey.is_empty() {
            let colours = self.names(victims);
            let cause = GoalObstacle::NeverTakes { player, colours, kinds: victims.len() };
            return Some(impossible(cause, self.how_to_take()));
        }
        let cause = GoalObstacle::FewToTake { player, count, there };
        Some(impossible(cause, GoalObstacle::FewToTakeHelp))
    }

    fn fewer(&self, count: u32, colours: Colours) -> Option<Diagnostic> {
        let board = self.checker.board;
        if count == 0 {
            return Some(impossible(GoalObstacle::FewerThanNone, GoalObstacle::FewerThanNoneHelp));
        }
        if let Some(endless) = colours.iter().find(|&colour| board.marbles_of(colour).is_none()) {
            let cause = GoalObstacle::EndlessHand { player: self.checker.name(endless) };
            return Some(impossible(cause, GoalObstacle::EndlessHandHelp));
        }
        let prey: Colours = board.seats().flat_map(|seat| board.traits(seat).prey.iter()).collect();
        let never_taken = colours.difference(prey);
        let safe: u64 = never_taken.iter().map(|colour| self.kept[colour.index()]).sum();
        if safe < count.into() {
            return None;
        }
        let cause = GoalObstacle::NeverTaken { colours: self.names(never_taken), safe };
        Some(impossible(cause, self.how_to_take()))
    }

    /// A player cannot pass a rival who is sure to keep a marble, and whose marbles can never be
    /// behind the furthest cell that the player can get to.
    fn beyond(&self, seat: Colour, side: Direction, rivals: Colours) -> Option<Diagnostic> {
        let board = self.checker.board;
        let depth = |cell: Cell| board.tables().depth(board.grid(), cell, side);
        let stays = |&rival: &Colour| board.start_count(rival) > 0 && !board.tables().marbles_leave;
        let hindmost = |rival: Colour| self.cells_of(rival).iter().map(depth).min();
        let to_pass = rivals.iter().filter(stays).filter_map(hindmost).max();
        let furthest = self.cells_of(seat).iter().map(depth).max();
        if furthest > to_pass {
            return None;
        }
        let cause = GoalObstacle::NeverBeyond {
            player: self.checker.name(seat),
            side: side.name(),
            colours: self.names(rivals),
            kinds: rivals.len(),
        };
        Some(impossible(cause, GoalObstacle::MovesHelp))
    }

    fn left(&self, count: u64, room: u64) -> Option<Diagnostic> {
        let board = self.checker.board;
        let at_start = board.start_total();
        let most = self.reach.marbles(board.colours().collect());
        // Any other way of removing marbles leaves one behind, as a jump leaves the jumper.
        let can_clear = |seat| board.traits(seat).drops || board.traits(seat).takes_back;
        let one_stays = !board.seats().any(can_clear);
        let cause = if count > room {
            NeverLeftBecause::Room { cells: room }
        } else if count > most {
            NeverLeftBecause::Marbles { marbles: most }
        } else if count < at_start && !board.tables().marbles_leave {
            NeverLeftBecause::NoneLeave { marbles: at_start }
        } else if count == 0 && at_start > 0 && one_stays {
            NeverLeftBecause::LastStays
        } else {
            return None;
        };
        Some(impossible(GoalObstacle::NeverLeft { count, cause }, GoalObstacle::NeverLeftHelp))
    }
}
