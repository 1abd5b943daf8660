//! Conditions that count marbles.

use super::{GoalObstacle, Judge, impossible, never_there, sort_of};
use crate::board::{Board, Colour, Feature, Marbles, Piece};
use crate::check::checker::Checker;
use crate::diagnostic::Diagnostic;
use crate::messages::messages;

messages! {
    pub(super) enum NeverLeftBecause {
        Room { cells: u64 },
        Marbles { marbles: u64 },
        NoneLeave { marbles: u64 },
        LastStays,
    }
}

/// For a player whose rules capture none of some marbles.
pub(in crate::check) fn never_takes(
    checker: &Checker,
    seat: Colour,
    victims: Marbles,
) -> Diagnostic {
    let cause = GoalObstacle::NeverTakes {
        player: checker.name(seat),
        colours: checker.names(victims),
        sort: sort_of(victims),
    };
    impossible(cause, how_to_take(checker.board))
}

fn how_to_take(board: &Board) -> GoalObstacle {
    if board.seats().any(|seat| board.traits(seat).uses(Feature::Flip)) {
        GoalObstacle::FlippingHelp
    } else if board.grid().wrap().is_any() {
        GoalObstacle::TakingRoundHelp
    } else {
        GoalObstacle::TakingHelp
    }
}

/// The fewest marbles that board and hand hold of a colour that nobody takes or flips.
fn kept_for_good(board: &Board, colour: Colour) -> u64 {
    let at_start = board.start_count(colour) as u64;
    let Some(player) = board.design().players.get(colour.index()) else { return at_start };
    // What goes back to a hand that is not counted is lost.
    if player.supply.is_none() && board.traits(colour).takes_back {
        return 0;
    }
    at_start + board.least_setup(colour) + u64::from(player.supply.unwrap_or(0))
}

impl Judge<'_> {
    pub(super) fn taken(&self, seat: Colour, count: u32, victims: Marbles) -> Option<Diagnostic> {
        let prey = victims.intersection(self.prey[seat.index()]);
        let there = self.reach.most(prey);
        if there >= count.into() {
            return None;
        }
        if prey.is_empty() {
            return Some(never_takes(self.checker, seat, victims));
        }
        let cause = GoalObstacle::FewToTake { player: self.checker.name(seat), count, there };
        let is_of_kind = prey.plain_colours().is_empty();
        let absent = never_there(self.checker, self.reach, prey).filter(|_| is_of_kind);
        absent.or(Some(impossible(cause, GoalObstacle::FewToTakeHelp)))
    }

    pub(super) fn fewer(&self, count: u32, marbles: Marbles) -> Option<Diagnostic> {
        let board = self.checker.board;
        if count == 0 {
            return Some(impossible(GoalObstacle::FewerThanNone, GoalObstacle::FewerThanNoneHelp));
        }
        let is_endless = |&seat: &Colour| {
            marbles.contains(Piece::plain(seat))
                && board.player(seat).supply.is_none()
                && board.traits(seat).fills_from_hand
        };
        if let Some(endless) = board.seats().find(is_endless) {
            let cause = GoalObstacle::EndlessHand { player: self.checker.name(endless) };
            return Some(impossible(cause, GoalObstacle::EndlessHandHelp));
        }
        let mut never_taken = Marbles::NONE;
        let mut safe = 0;
        for colour in board.colours() {
            let (kept, number) = self.kept_among(marbles, colour);
            never_taken = never_taken.union(kept);
            safe += number;
        }
        if safe < count.into() {
            return None;
        }
        let (colours, sort) = (self.checker.names(never_taken), sort_of(never_taken));
        Some(impossible(GoalObstacle::NeverTaken { colours, sort, safe }, how_to_take(board)))
    }

    /// Those of some marbles of a colour that are never lost, and how many there are at least.
    fn kept_among(&self, marbles: Marbles, colour: Colour) -> (Marbles, u64) {
        let board = self.checker.board;
        let whole = Marbles::of_colour(colour);
        let safe = marbles.intersection(whole).difference(self.at_risk);
        if safe == whole {
            return (safe, kept_for_good(board, colour));
        }
        // A plain marble may be promoted and then lost, and one that is taken back loses its kind.
        let kinds = safe.difference(Marbles::only(Piece::plain(colour)));
        match self.reach.at_start(kinds) {
            number @ 1.. if !board.traits(colour).takes_back => (kinds, number),
            _ => (Marbles::NONE, 0),
        }
    }

    pub(super) fn hand_empty(&self, seat: Colour) -> Option<Diagnostic> {
        let rules = self.checker.board.player(seat);
        let player = self.checker.name(seat);
        match rules.supply {
            None => Some(impossible(
                GoalObstacle::HandUnlimited { player },
                GoalObstacle::EndlessHandHelp,
            )),
            Some(1..) if !self.checker.board.traits(seat).uses_hand => {
                Some(impossible(GoalObstacle::HandUnused { player }, GoalObstacle::HandUnusedHelp))
            }
            Some(_) => None,
        }
    }

    pub(super) fn left(&self, count: u64, room: u64) -> Option<Diagnostic> {
        let board = self.checker.board;
        let at_start = board.start_total();
        let most = self.reach.most(Marbles::of(board.colours().collect()));
        // Any other way of removing marbles leaves one behind, as a jump leaves the jumper.
        let can_clear = |seat| {
            let traits = board.traits(seat);
            // An enemy marble that has been moved may be enclosed where it arrives.
            traits.drops || traits.takes_back || traits.uses(Feature::Enclose)
        };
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
