//! Every diagnostic that states a fact about play.

use super::Audit;
use super::idle;
use super::listing::Listing;
use crate::board::{Board, Cell, CellName, Colour, Condition, Goal};
use crate::compile::SourceMap;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::engine::{Cause, State, holds};

pub(super) fn compare(
    audit: &mut Audit,
    listing: &Listing,
    spans: &SourceMap,
    found: &[Diagnostic],
) {
    for diagnostic in found {
        let fact = Fact { listing, board: listing.board(), spans, diagnostic };
        let (what, is_true) = match diagnostic.code() {
            Code::Unwinnable => ("unwinnable", fact.nobody_wins() && fact.goal_is_never_met()),
            Code::PlayerCannotWin => {
                ("player cannot win", fact.player_never_wins() && fact.goal_is_never_met())
            }
            Code::ImpossibleGoal | Code::RegionTooBig => {
                ("impossible goal", fact.goal_is_never_met())
            }
            Code::UnreachableCell => ("unreachable cell", fact.cells_stay_empty()),
            Code::CellOnNoLine => ("cell on no line", fact.cells_are_on_no_winning_line()),
            Code::SetupTooBig => ("setup too big", fact.setup_never_fits()),
            Code::AlreadyWon => ("already won", fact.always_begins_decided()),
            Code::DecidedInSetup => ("decided in setup", fact.is_decided_in_setup()),
            Code::NoFirstMove => ("no first move", fact.has_no_first_move()),
            Code::NoEffect => ("no effect", idle::changes_nothing(listing, spans, diagnostic)),
            Code::ImmobileMarbles => ("immobile", idle::never_move(listing, spans, diagnostic)),
            _ => continue,
        };
        audit.expect(what, is_true, || diagnostic.message().to_owned());
    }
}

struct Fact<'f> {
    listing: &'f Listing<'f>,
    board: &'f Board,
    spans: &'f SourceMap,
    diagnostic: &'f Diagnostic,
}

/// `stuck` is taken to hold, which errs on the side of a goal being met.
fn is_met(state: &State, seat: Colour, goal: &[Condition]) -> bool {
    let is_true = |condition: &Condition| {
        *condition == Condition::Stuck || holds(state.board(), state.position(), seat, condition)
    };
    goal.iter().all(is_true)
}

impl<'f> Fact<'f> {
    fn in_play(&self) -> impl Iterator<Item = &'f State<'f>> + use<'f> {
        self.listing.states().filter(|state| !state.position().turn.in_setup)
    }

    /// The positions in which setup has just ended.
    fn beginnings(&self) -> impl Iterator<Item = &'f State<'f>> + use<'f> {
        self.in_play().filter(|state| state.position().turn.plies == 0)
    }

    /// The player whom the message begins with.
    fn subject(&self) -> Option<Colour> {
        let is_named = |&seat: &Colour| {
            self.diagnostic.message().starts_with(&format!("`{}`", self.board.colour_name(seat)))
        };
        self.board.seats().find(is_named)
    }

    fn covers(&self, span: &Span) -> bool {
        self.diagnostic
            .span()
            .is_some_and(|blamed| blamed.start <= span.start && span.end <= blamed.end)
    }

    /// Each player's goal that the diagnostic points into.
    fn blamed_goals(&self) -> Vec<(Colour, &'f Goal)> {
        let mut blamed = Vec::new();
        for (seat, spans) in self.board.seats().zip(&self.spans.players) {
            let player = self.board.player(seat);
            let goals =
                player.wins.iter().zip(&spans.wins).chain(player.losses.iter().zip(&spans.losses));
            let is_blamed =
                |(_, spans): &(&Goal, &Vec<Span>)| spans.iter().any(|span| self.covers(span));
            blamed.extend(goals.filter(is_blamed).map(|(goal, _)| (seat, goal)));
        }
        blamed
    }

    fn cells(&self) -> Vec<Cell> {
        let find = |name: &String| self.board.grid().find(CellName::parse(name).unwrap()).unwrap();
        self.diagnostic.cells().iter().map(find).collect()
    }

    fn nobody_wins(&self) -> bool {
        !self.board.seats().any(|seat| self.listing.colour_can_win(seat))
    }

    fn player_never_wins(&self) -> bool {
        !self.listing.colour_can_win(self.subject().unwrap())
    }

    /// A goal for everybody is blamed only if it fails for all, unless it is why one player cannot
    /// win.
    fn goal_is_never_met(&self) -> bool {
        let fails = |&(seat, goal): &(Colour, &Goal)| {
            // Before the first move, only the goals with `stuck` are tested.
            let waits = goal.contains(&Condition::FirstMove) && !goal.contains(&Condition::Stuck);
            let mut tested = self.in_play().filter(|it| !waits || it.position().turn.plies > 0);
            !tested.any(|state| is_met(state, seat, goal))
        };
        let goals = self.blamed_goals();
        match self.diagnostic.code() {
            Code::ImpossibleGoal | Code::RegionTooBig => goals.iter().all(fails),
            _ => goals.is_empty() || goals.iter().any(fails),
        }
    }

    fn cells_stay_empty(&self) -> bool {
        let cells = self.cells();
        self.listing.states().all(|state| cells.iter().all(|&cell| state.position().is_empty(cell)))
    }

    fn cells_are_on_no_winning_line(&self) -> bool {
        let cells = self.cells();
        let has_line_there = |state: &State, seat: Colour, condition: &Condition| {
            let Condition::Line { length, along, .. } = *condition else { return false };
            let lines = self.board.grid().lines().iter().filter(|line| line.runs_in(along));
            let mut runs =
                lines.flat_map(|line| line.runs(|cell| state.position().at(cell) == Some(seat)));
            runs.any(|run| {
                run.len() >= length as usize && run.iter().any(|cell| cells.contains(cell))
            })
        };
        self.in_play().all(|state| {
            let mut seats = self.board.seats();
            !seats.any(|seat| {
                self.board.player(seat).conditions().any(|line| has_line_there(state, seat, line))
            })
        })
    }

    fn setup_never_fits(&self) -> bool {
        let is_short = |state: &State, seat: Colour| {
            let wanted =
                self.board.start_count(seat) + self.board.player(seat).setup_count() as usize;
            (state.position().on_board(seat) as usize) < wanted
        };
        self.beginnings().all(|state| self.board.seats().any(|seat| is_short(state, seat)))
    }

    fn always_begins_decided(&self) -> bool {
        let seat = self.subject().unwrap();
        let player = self.board.player(seat);
        let is_win = ["won", "winning"].iter().any(|word| self.diagnostic.message().contains(word));
        let goals = if is_win { &player.wins } else { &player.losses };
        if self.diagnostic.message().contains("stuck") {
            return self.listing.nodes[0]
                .state
                .ending()
                .is_some_and(|ending| ending.winner == Some(seat));
        }
        let untimed = || goals.iter().filter(|goal| !goal.contains(&Condition::Stuck));
        self.beginnings().all(|state| untimed().any(|goal| is_met(state, seat, goal)))
    }

    fn is_decided_in_setup(&self) -> bool {
        let Some(seat) = self.subject() else {
            return !self.listing.is_whole
                || self.beginnings().any(|state| state.ending().is_some());
        };
        if self.diagnostic.message().contains("however") {
            return self.always_begins_decided();
        }
        let Some((_, example)) = self.diagnostic.help().split_once("For example: ") else {
            return true;
        };
        let mut game = crate::Game::new(self.board);
        example.split(". ").next().unwrap().split(' ').for_each(|cell| game.play(cell).unwrap());
        let is_theirs =
            |&(owner, goal): &(Colour, &Goal)| owner == seat && is_met(game.state(), seat, goal);
        let mut goals = self.blamed_goals();
        // The default goal has no place in the source.
        if self.spans.players[seat.index()].wins.iter().all(Vec::is_empty) {
            goals.extend(self.board.player(seat).wins.iter().map(|goal| (seat, goal)));
        }
        !game.state().position().turn.in_setup && goals.iter().any(is_theirs)
    }

    fn has_no_first_move(&self) -> bool {
        let start = &self.listing.nodes[0].state;
        match self.subject() {
            Some(seat) => start.ending().is_some() && start.position().turn.out.contains(seat),
            None => start.ending().is_some_and(|ending| ending.cause == Cause::NoMoves),
        }
    }
}
