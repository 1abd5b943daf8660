//! Goals that can never be met, and the players who therefore cannot win.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Checker, Reach};
use crate::board::{Board, Cell, CellSet, Colour, Colours, Condition, Goal};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::text::{self, counted};

/// For each of a player's goals, why it can never be met.
type Obstacles = Vec<Option<Diagnostic>>;

/// Says whether anybody can win.
pub(super) fn check(checker: &mut Checker, reach: &Reach) -> bool {
    let board = checker.board;
    let mut judge = Judge { checker, reach, known: FxHashMap::default() };
    let mut examine = |seat| {
        let (player, spans) = (board.player(seat), judge.checker.spans_of(seat));
        (judge.goals(seat, &player.wins, &spans.wins), judge.goals(seat, &player.losses, &spans.losses))
    };
    let (wins, losses): (Vec<Obstacles>, Vec<Obstacles>) = board.seats().map(&mut examine).unzip();
    let is_open = |goals: &Obstacles| goals.iter().any(Option::is_none);
    let can_win = |&seat: &Colour| {
        let scores = board
            .player(seat)
            .score
            .as_ref()
            .is_some_and(|score| !score.cells.intersection(&reach.of(Colours::only(seat))).is_empty());
        let outlasts = board.enemies(seat).iter().all(|other| is_open(&losses[other.index()]));
        is_open(&wins[seat.index()]) || (!board.is_puzzle() && (scores || outlasts))
    };
    let hopeless: Vec<Colour> = board.seats().filter(|seat| !can_win(seat)).collect();
    let nobody_can = hopeless.len() == board.seats().len();

    let mut found = Vec::new();
    for &seat in &hopeless {
        let others = board.enemies(seat).iter().flat_map(|other| &losses[other.index()]);
        let (code, lead) = match nobody_can {
            true => (Code::Unwinnable, "nobody can win".to_owned()),
            false => (Code::PlayerCannotWin, format!("{} can never win", checker.name(seat))),
        };
        let fault = match wins[seat.index()].iter().chain(others).flatten().next() {
            Some(cause) => cause.restated(code, format!("{lead}: {}", cause.message())),
            None => {
                let spans = checker.spans_of(seat);
                let cause = format!("{lead}: no rule gives {} a way to win", checker.name(seat));
                Diagnostic::new(code, cause, "Add a goal, like `win when line 4`.").at(spans.score.or(spans.name))
            }
        };
        if !(nobody_can && found.iter().any(|known: &Diagnostic| known.span() == fault.span())) {
            found.push(fault);
        }
    }
    // A common goal that suits only some players is no mistake.
    let mut settled: FxHashSet<_> = found.iter().map(Diagnostic::span).collect();
    for seat in board.seats() {
        let spans = checker.spans_of(seat);
        let goals = wins[seat.index()].iter().zip(&spans.wins).chain(losses[seat.index()].iter().zip(&spans.losses));
        let open = goals.filter(|(obstacle, _)| obstacle.is_none()).flat_map(|(_, spans)| spans);
        settled.extend(open.map(|span| Some(span.start..span.end)));
    }
    found.extend(wins.into_iter().chain(losses).flatten().flatten().filter(|fault| settled.insert(fault.span())));
    checker.found.extend(found);
    !nobody_can
}

/// A line that the layout has no room for, whatever the other rules say.
fn misfit(board: &Board, condition: &Condition) -> Option<Diagnostic> {
    let Condition::Line { length, along, .. } = *condition else { return None };
    let lines = board.grid().lines().iter().filter(|line| line.runs_in(along));
    let longest = lines.map(|line| line.cells.len()).max().unwrap_or(0);
    let message = format!("a line of {length} does not fit; the longest has {}", counted(longest, "cell"));
    let help = format!("Make the board bigger, or ask for a shorter line, like `win when line {}`.", longest.max(1));
    never(message, help).filter(|_| longest < length as usize)
}

/// What can be said while other rules are in doubt: that every written goal is a line too long.
pub(super) fn check_lines(checker: &mut Checker) {
    let board = checker.board;
    let mut found = Vec::new();
    for seat in board.seats() {
        let (player, spans) = (board.player(seat), checker.spans_of(seat));
        for (goal, spans) in player.wins.iter().zip(&spans.wins) {
            found.push(goal.iter().zip(spans).find_map(|(condition, &span)| Some(misfit(board, condition)?.at(span))));
        }
        found.extend((player.score.is_some() || !player.losses.is_empty()).then_some(None));
    }
    let all: Vec<Diagnostic> = found.into_iter().collect::<Option<_>>().unwrap_or_default();
    checker.found.extend(
        all.iter().map(|cause| cause.restated(Code::Unwinnable, format!("nobody can win: {}", cause.message()))),
    );
}

struct Judge<'j> {
    checker: &'j Checker<'j>,
    reach: &'j Reach<'j>,
    known: FxHashMap<(Colour, &'j Condition), Option<Diagnostic>>,
}

fn never(message: String, help: impl Into<String>) -> Option<Diagnostic> {
    Some(Diagnostic::new(Code::ImpossibleGoal, message, help))
}

/// The fewest marbles that board and hand hold of a colour that nobody takes.
fn kept_for_good(board: &Board, colour: Colour) -> u64 {
    let at_start = board.start_count(colour) as u64;
    match board.design().players.get(colour.index()) {
        None => at_start,
        // What goes back to a hand that is not counted is lost.
        Some(player) if player.supply.is_none() && board.traits(colour).takes_back => 0,
        Some(player) => at_start + board.least_setup(colour) + u64::from(player.supply.unwrap_or(0)),
    }
}

impl<'j> Judge<'j> {
    fn goals(&mut self, seat: Colour, goals: &'j [Goal], spans: &[Vec<Span>]) -> Obstacles {
        let mut obstacle = |(index, goal): (usize, &'j Goal)| {
            goal.iter().enumerate().find_map(|(place, condition)| {
                if !self.known.contains_key(&(seat, condition)) {
                    self.known.insert((seat, condition), self.obstacle(seat, condition));
                }
                let fault = self.known.get(&(seat, condition))?.clone()?;
                let written = spans.get(index).and_then(|spans| spans.get(place).copied());
                Some(if written.is_some() { fault.at(written) } else { fault })
            })
        };
        goals.iter().enumerate().map(&mut obstacle).collect()
    }

    fn names(&self, colours: Colours) -> String {
        match colours.is_empty() {
            true => "any other player".to_owned(),
            false => text::join(colours.iter().map(|colour| self.checker.name(colour)), "or"),
        }
    }

    fn too_few(&self, seat: Colour, needed: usize, purpose: &str) -> Option<Diagnostic> {
        let has = self.reach.marbles(Colours::only(seat));
        let message =
            format!("{purpose} takes {}, but {} has only {has}", counted(needed, "marble"), self.checker.name(seat));
        never(message, "Give more marbles with `supply`, `start` or `setup`, or ask for less.")
            .filter(|_| has < needed as u64)
            .map(|fault| fault.at(self.checker.spans_of(seat).supply))
    }

    fn obstacle(&self, seat: Colour, condition: &Condition) -> Option<Diagnostic> {
        let (board, reach) = (self.checker.board, self.reach);
        let (own, name) = (reach.of(Colours::only(seat)), self.checker.name(seat));
        let moves_help = "Check the directions and regions of the moves, or change the goal.";
        match *condition {
            Condition::Line { length, along, exactly: _ } => {
                if let Some(fault) = misfit(board, condition) {
                    return Some(fault);
                }
                self.too_few(seat, length as usize, "the line").or_else(|| {
                    never(format!("no line of {length} lies where the marbles of {name} can go"), moves_help)
                        .filter(|_| reach.stretches(seat, length, along).next().is_none())
                })
            }
            Condition::Fill(ref cells) => {
                let short = self.too_few(seat, cells.len(), "filling this region");
                short.map(|fault| fault.restated(Code::RegionTooBig, fault.message().to_owned())).or_else(|| {
                    let missed: Vec<Cell> = cells.difference(&own).iter().collect();
                    let lead = format!("no marble of {name} can ever get to");
                    (!missed.is_empty())
                        .then(|| self.checker.about_cells(Code::ImpossibleGoal, &lead, &missed, moves_help))
                })
            }
            Condition::Reach(ref cells) => {
                never(format!("no marble of {name} can ever get into this region"), moves_help)
                    .filter(|_| cells.intersection(&own).is_empty())
            }
            Condition::Surround(colours) => {
                let grid = board.grid();
                let guards = |cell| {
                    grid.links_in(cell, grid.tiling().orthogonal()).filter_map(|link| link.next).collect::<CellSet>()
                };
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
                        format!("no marble of {} can ever be surrounded by {name}", self.names(colours)),
                        "It must be able to stand away from the edge, on a cell whose neighbours can all be reached.",
                    ),
                }
            }
            Condition::Taken { count: 0, .. } | Condition::Stuck => None,
            Condition::Taken { count, colours } => match colours.intersection(board.traits(seat).prey) {
                Colours::NONE => never(
                    format!("no move of {name} takes a marble of {}", self.names(colours)),
                    "Marbles are taken by `move jump`, or by a push, shift or insert with `edge drops`.",
                ),
                prey => {
                    let message =
                        format!("{name} must take {count}, but there are only {} to take", reach.marbles(prey));
                    never(message, "Ask for fewer, or give more marbles.")
                        .filter(|_| reach.marbles(prey) < count.into())
                }
            },
            Condition::Fewer { count, colours } => self.fewer(count, colours),
            Condition::Beyond { side, colours } => {
                let depths = |cells: &CellSet| {
                    cells.iter().map(|cell| board.tables().depth(board.grid(), cell, side)).collect::<Vec<_>>()
                };
                let stays = |colour: &Colour| board.start_count(*colour) > 0 && !board.tables().marbles_leave;
                let hindmost = colours
                    .iter()
                    .filter(stays)
                    .filter_map(|colour| depths(&reach.of(Colours::only(colour))).into_iter().min())
                    .max();
                never(
                    format!("no marble of {name} can ever get {} of {}", side.name(), self.names(colours)),
                    moves_help,
                )
                .filter(|_| depths(&own).into_iter().max() <= hindmost)
            }
            Condition::Left { count, ref cells } => self.left(count.into(), cells.len() as u64),
        }
    }

    fn fewer(&self, count: u32, colours: Colours) -> Option<Diagnostic> {
        let board = self.checker.board;
        let prey = board.seats().map(|seat| board.traits(seat).prey).fold(Colours::NONE, Colours::union);
        let safe: u64 = colours.difference(prey).iter().map(|colour| kept_for_good(board, colour)).sum();
        if count == 0 {
            never("there are never fewer than 0 marbles".to_owned(), "For no marbles at all, write `fewer than 1`.")
        } else if let Some(endless) = colours.iter().find(|&colour| board.marbles_of(colour).is_none()) {
            never(
                format!("{} never runs short, because its hand is unlimited", self.checker.name(endless)),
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
        let at_start: u64 = board.colours().map(|colour| board.start_count(colour) as u64).sum();
        let most = self.reach.marbles(Colours::first(board.colours().len()));
        let can_clear = board.seats().any(|seat| board.traits(seat).takes_back || board.traits(seat).drops);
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
