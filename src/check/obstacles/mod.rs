//! Why a condition can never hold. Where that is not certain, there is no obstacle.

#![deny(clippy::wildcard_enum_match_arm)]

mod counts;
mod figures;

pub(super) use counts::never_takes;

use rustc_hash::{FxHashMap, FxHashSet};

use super::checker::{Checker, SpannedGoal, Stake};
use super::reach::Reach;
use crate::board::{Board, Cell, CellSet, Colour, Condition, Direction, Directions, Marbles};
use crate::diagnostic::{Code, Diagnostic};
use crate::messages::{Message, messages};
use counts::NeverLeftBecause;

/// After so many impossible goals in one list, the rest are taken to be possible.
const MOST_OBSTACLES: usize = 1000;
/// How many cells all the obstacles together list for an editor to highlight.
const MOST_HIGHLIGHTED: usize = 50_000;
/// How many cells may be gone through for groups and shapes. Later ones are taken to be possible.
const MOST_WORK: usize = 2_000_000;

messages! {
    /// `sort` is the [`sort_of`] the marbles that `colours` names.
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
        FewForShape { needed: usize, player: Message, has: u64 },
        FewToConnect { needed: usize, player: Message, has: u64 },
        FewOthers { needed: usize, marbles: Message, has: u64 },
        OthersOutOfReach { marbles: Message },
        NoSuchMarbles { marbles: Message, sort: &'static str },
        NoSuchMarblesHelp,
        NeverJoined { player: Message },
        RegionsApart,
        RegionsApartHelp,
        NoRing { player: Message },
        NoRingHelp,
        ShapeMisfit,
        ShapeMisfitHelp,
        ShapeOutOfReach { player: Message },
        HandUnlimited { player: Message },
        HandUnused { player: Message },
        HandUnusedHelp,
        LineOutOfReach { length: u32, player: Message },
        CellsOutOfReach { player: Message, cells: Message },
        RegionOutOfReach { player: Message },
        NeverBeyond { player: Message, side: &'static str, colours: Message, sort: &'static str },
        MovesHelp,
        NeverSurrounded { player: Message, colours: Message, sort: &'static str },
        NeverSurroundedHelp,
        NeverTakes { player: Message, colours: Message, sort: &'static str },
        NeverTaken { colours: Message, sort: &'static str, safe: u64 },
        TakingHelp,
        TakingRoundHelp,
        FlippingHelp,
        FewToTake { player: Message, count: u32, there: u64 },
        FewToTakeHelp,
        FewerThanNone,
        FewerThanNoneHelp,
        EndlessHand { player: Message },
        EndlessHandHelp,
        NeverLeft { count: u64, cause: NeverLeftBecause },
        NeverLeftHelp,
        Contradiction,
        ContradictionHelp,
        AfterFirstMove,
        AfterFirstMoveHelp,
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
        if let Condition::With(_, inner) = condition {
            return self.misfit(inner);
        }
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
    Connect,
    Shape,
}

/// The marbles that a player's condition tests: their own, or those that `with` names.
#[derive(Clone, Copy)]
struct Subject {
    seat: Colour,
    marbles: Marbles,
}

impl Subject {
    fn own(seat: Colour) -> Self {
        Self { seat, marbles: Marbles::of_colour(seat) }
    }

    fn is_own(self) -> bool {
        self.marbles == Marbles::of_colour(self.seat)
    }
}

/// For the catalogues: whether these are colours, kinds, or the rivals that a puzzle lacks.
fn sort_of(marbles: Marbles) -> &'static str {
    if marbles.is_empty() {
        "none"
    } else if marbles.plain_colours().is_empty() {
        "kind"
    } else {
        "colour"
    }
}

/// Finds obstacles, and remembers them, since many goals may share a condition.
pub(super) struct Judge<'j> {
    checker: &'j Checker<'j>,
    reach: &'j Reach<'j>,
    known: FxHashMap<(Colour, &'j Condition), Option<Diagnostic>>,
    line_lengths: LineLengths<'j>,
    /// The longest stretch of line that some marbles might fill in some directions.
    stretches: FxHashMap<(Marbles, Directions), usize>,
    /// For each player.
    prey: Vec<Marbles>,
    at_risk: Marbles,
    highlighted: usize,
    work: usize,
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
            prey: board.seats().map(|seat| reach.prey(seat)).collect(),
            at_risk: reach.at_risk(),
            highlighted: 0,
            work: 0,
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
            if let Some(fault) = self.obstacle(seat, condition) {
                return Some(if span.is_some() { fault.at(span) } else { fault });
            }
        }
        let fault = if contradict(goal.conditions) {
            impossible(GoalObstacle::Contradiction, GoalObstacle::ContradictionHelp)
        } else if self.is_tested_too_late(goal.conditions) {
            impossible(GoalObstacle::AfterFirstMove, GoalObstacle::AfterFirstMoveHelp)
        } else {
            return None;
        };
        Some(fault.at(goal.span()))
    }

    /// Before the first move is complete, goals are tested only between parts, or for `stuck`.
    fn is_tested_too_late(&self, goal: &[Condition]) -> bool {
        goal.contains(&Condition::FirstMove)
            && !goal.contains(&Condition::Stuck)
            && !self.checker.board.has_parts()
            // The start may have been reported for meeting this very goal.
            && !self.checker.has_error()
    }

    /// Why a condition holds for a player in no position of play, not even within a turn.
    pub fn obstacle(&mut self, seat: Colour, condition: &'j Condition) -> Option<Diagnostic> {
        if let Some(known) = self.known.get(&(seat, condition)) {
            return known.clone();
        }
        let obstacle = self.condition(Subject::own(seat), condition);
        self.known.insert((seat, condition), obstacle.clone());
        obstacle
    }

    /// Why a player never has so many marbles in a row.
    pub fn own_line(&mut self, seat: Colour, length: u32, along: Directions) -> Option<Diagnostic> {
        self.condition(Subject::own(seat), &Condition::Line { length, exactly: false, along })
    }

    fn condition(&mut self, subject: Subject, condition: &Condition) -> Option<Diagnostic> {
        let seat = subject.seat;
        match *condition {
            Condition::Line { length, along, exactly: _ } => {
                self.line_lengths.misfit(condition).or_else(|| self.line(subject, length, along))
            }
            Condition::Fill(ref cells) => self.fill(subject, cells),
            Condition::Reach(ref cells) => self.enter(subject, cells),
            Condition::Surround(marbles) => self.surround(seat, marbles),
            Condition::Taken { count, marbles } => self.taken(seat, count, marbles),
            Condition::Fewer { count, marbles } => self.fewer(count, marbles),
            Condition::Beyond { side, marbles } => self.beyond(seat, side, marbles),
            Condition::Left { count, ref cells } => self.left(count.into(), cells.len() as u64),
            Condition::Connect { count, ref regions, along } => {
                self.connect(subject, count as usize, regions, along)
            }
            Condition::OneGroup { along: _ } => {
                never_there(self.checker, self.reach, subject.marbles)
            }
            Condition::Ring => self.ring(seat),
            Condition::Shape(ref pattern) => self.shape(subject, pattern),
            Condition::HandEmpty => self.hand_empty(seat),
            Condition::With(marbles, ref inner) => self.condition(Subject { seat, marbles }, inner),
            // Nothing here shows that a condition always holds.
            Condition::Not(_) | Condition::FirstMove | Condition::Stuck => None,
        }
    }

    /// Counts some passes over the board, and says whether they can still be afforded.
    fn afford(&mut self, passes: usize) -> bool {
        self.work =
            self.work.saturating_add(passes.saturating_mul(self.checker.board.grid().len()));
        self.work <= MOST_WORK
    }

    fn too_few(&self, subject: Subject, needed: usize, purpose: Purpose) -> Option<Diagnostic> {
        let has = self.reach.most(subject.marbles);
        if has >= needed as u64 {
            return None;
        }
        if !subject.is_own() {
            let marbles = self.checker.names(subject.marbles);
            let cause = GoalObstacle::FewOthers { needed, marbles, has };
            let absent = never_there(self.checker, self.reach, subject.marbles);
            return absent.or(Some(impossible(cause, GoalObstacle::FewHelp)));
        }
        let player = self.checker.name(subject.seat);
        let cause = match purpose {
            Purpose::Line => GoalObstacle::FewForLine { needed, player, has },
            Purpose::Fill => GoalObstacle::FewToFill { needed, player, has },
            Purpose::Surround => GoalObstacle::FewToSurround { needed, player, has },
            Purpose::Connect => GoalObstacle::FewToConnect { needed, player, has },
            Purpose::Shape => GoalObstacle::FewForShape { needed, player, has },
        };
        let is_fill = matches!(purpose, Purpose::Fill);
        let code = if is_fill { Code::RegionTooBig } else { Code::ImpossibleGoal };
        let supply = self.checker.spans_of(subject.seat).supply;
        Some(Diagnostic::new(code, cause, GoalObstacle::FewHelp).at(supply))
    }

    /// The marbles cannot get to where they are needed. `of_player` says so of a player's own.
    fn out_of_reach(
        &self,
        subject: Subject,
        of_player: impl FnOnce(Message) -> GoalObstacle,
    ) -> Diagnostic {
        if subject.is_own() {
            return impossible(of_player(self.checker.name(subject.seat)), GoalObstacle::MovesHelp);
        }
        never_there(self.checker, self.reach, subject.marbles).unwrap_or_else(|| {
            let marbles = self.checker.names(subject.marbles);
            impossible(GoalObstacle::OthersOutOfReach { marbles }, GoalObstacle::MovesHelp)
        })
    }

    fn line(&mut self, subject: Subject, length: u32, along: Directions) -> Option<Diagnostic> {
        if let Some(fault) = self.too_few(subject, length as usize, Purpose::Line) {
            return Some(fault);
        }
        let longest = *self.stretches.entry((subject.marbles, along)).or_insert_with(|| {
            let stretches = self.reach.stretches(subject.marbles, 1, along);
            stretches.map(|stretch| stretch.len()).max().unwrap_or(0)
        });
        if longest >= length as usize {
            return None;
        }
        Some(self.out_of_reach(subject, |player| GoalObstacle::LineOutOfReach { length, player }))
    }

    fn fill(&mut self, subject: Subject, region: &CellSet) -> Option<Diagnostic> {
        if let Some(fault) = self.too_few(subject, region.len(), Purpose::Fill) {
            return Some(fault);
        }
        let missed = region.difference(&self.reach.of(subject.marbles));
        if missed.is_empty() {
            return None;
        }
        let grid = self.checker.board.grid();
        let names = || missed.iter().map(|cell| grid.name(cell));
        let cells = Message::some_among(names(), missed.len());
        let fault =
            self.out_of_reach(subject, |player| GoalObstacle::CellsOutOfReach { player, cells });
        self.highlighted += missed.len();
        Some(if self.highlighted <= MOST_HIGHLIGHTED { fault.on_cells(names()) } else { fault })
    }

    fn enter(&self, subject: Subject, region: &CellSet) -> Option<Diagnostic> {
        if !region.intersection(&self.reach.of(subject.marbles)).is_empty() {
            return None;
        }
        Some(self.out_of_reach(subject, |player| GoalObstacle::RegionOutOfReach { player }))
    }

    fn surround(&self, seat: Colour, victims: Marbles) -> Option<Diagnostic> {
        let board = self.checker.board;
        let own = self.reach.of_colour(seat);
        let centres = self.reach.of(victims).difference(&board.tables().edge);
        let fewest_guards = centres
            .iter()
            .map(|centre| board.grid().guards(centre).collect::<CellSet>())
            .filter(|guards| !guards.is_empty() && guards.difference(&own).is_empty())
            .map(|guards| guards.len())
            .min();
        if let Some(needed) = fewest_guards {
            return self.too_few(Subject::own(seat), needed, Purpose::Surround);
        }
        let cause = GoalObstacle::NeverSurrounded {
            player: self.checker.name(seat),
            colours: self.checker.names(victims),
            sort: sort_of(victims),
        };
        Some(impossible(cause, GoalObstacle::NeverSurroundedHelp))
    }

    /// A player cannot pass a rival who is sure to keep a marble, and whose marbles can never be
    /// behind the furthest cell that the player can get to.
    fn beyond(&self, seat: Colour, side: Direction, rivals: Marbles) -> Option<Diagnostic> {
        let board = self.checker.board;
        let depth = |cell: Cell| board.tables().depth(board.grid(), cell, side);
        let stays = |&rival: &Marbles| {
            !board.tables().marbles_leave
                && !rival.meets(self.at_risk)
                && self.reach.at_start(rival) > 0
        };
        let hindmost = |rival: Marbles| self.reach.of(rival).iter().map(depth).min();
        let by_colour =
            board.colours().map(|colour| rivals.intersection(Marbles::of_colour(colour)));
        let to_pass = by_colour.filter(stays).filter_map(hindmost).max();
        let furthest = self.reach.of_colour(seat).iter().map(depth).max();
        if furthest > to_pass {
            return None;
        }
        let cause = GoalObstacle::NeverBeyond {
            player: self.checker.name(seat),
            side: side.name(),
            colours: self.checker.names(rivals),
            sort: sort_of(rivals),
        };
        Some(impossible(cause, GoalObstacle::MovesHelp))
    }
}

/// Whether some conditions include one and its `not`.
pub(super) fn contradict(conditions: &[Condition]) -> bool {
    let all: FxHashSet<&Condition> = conditions.iter().collect();
    conditions.iter().any(|it| matches!(it, Condition::Not(inner) if all.contains(&**inner)))
}

/// That none of some marbles can ever be on the board, if so.
pub(super) fn never_there(
    checker: &Checker,
    reach: &Reach,
    marbles: Marbles,
) -> Option<Diagnostic> {
    if marbles.meets(reach.present()) {
        return None;
    }
    let cause =
        GoalObstacle::NoSuchMarbles { marbles: checker.names(marbles), sort: sort_of(marbles) };
    Some(impossible(cause, GoalObstacle::NoSuchMarblesHelp))
}
