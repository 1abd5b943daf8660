//! Bounds on how many marbles there are, and so on how long a game can last.

use super::actions::{Action, Source};
use super::stakes::{goals_of, has_drop_outs};
use crate::board::{Board, Cell, Colour, Colours, Condition, Player, Setup};
use crate::describe::kinds::whole_colours;

/// Stands for a count without a bound.
pub(super) const ENDLESS: u64 = u64::MAX;

pub(super) fn total(counts: impl Iterator<Item = u64>) -> u64 {
    counts.fold(0, u64::saturating_add)
}

fn player(board: &Board, colour: Colour) -> Option<&Player> {
    board.design().players.get(colour.index())
}

/// Whether every player is sure to find room for all their setup marbles, whatever the others do.
pub(in crate::describe) fn setup_always_fits(board: &Board) -> bool {
    let setups = || board.design().players.iter().filter_map(|player| player.setup.as_ref());
    let is_open = |cell: &Cell| {
        board.design().start[cell.index()].is_none() && board.grid().name(*cell).floor == 1
    };
    let fits = |own: &Setup| {
        let rivals = setups().filter(|other| !other.cells.intersection(&own.cells).is_empty());
        let wanted = total(rivals.map(|setup| setup.count.into())).max(own.count.into());
        own.cells.iter().filter(is_open).count() as u64 >= wanted
    };
    setups().all(fits)
}

/// The most marbles of a colour on the board when play begins.
pub(super) fn most_at_start(board: &Board, colour: Colour) -> u64 {
    board.start_count(colour) as u64
        + u64::from(player(board, colour).map_or(0, Player::setup_count))
}

/// The fewest marbles of a colour on the board when play begins.
pub(super) fn fewest_at_start(board: &Board, colour: Colour) -> u64 {
    if setup_always_fits(board) {
        most_at_start(board, colour)
    } else {
        board.start_count(colour) as u64
    }
}

/// The marbles that a colour can bring from its hand, when play begins.
pub(super) fn hand(board: &Board, colour: Colour) -> u64 {
    let Some(player) = player(board, colour) else { return 0 };
    match player.supply {
        Some(supply) => supply.into(),
        None if player.uses_hand() => ENDLESS,
        None => 0,
    }
}

/// The same hand as `fewer than` counts it.
pub(super) fn counted_hand(board: &Board, colour: Colour) -> u64 {
    match hand(board, colour) {
        ENDLESS if !board.traits(colour).fills_from_hand => 0,
        count => count,
    }
}

pub(super) fn all_hands(board: &Board) -> u64 {
    total(board.seats().map(|seat| hand(board, seat)))
}

/// The most marbles of these colours that can ever come into play.
pub(super) fn most(board: &Board, actions: &[Action], colours: Colours) -> u64 {
    let of_colour = |colour: Colour| {
        let adds = |source| {
            actions.iter().any(|action| action.seat == colour && action.adds == Some(source))
        };
        let creates = |action: &Action| {
            action.adds == Some(Source::Stock(colour))
                || (action.seat == colour && !action.flips.is_empty())
        };
        if adds(Source::Spare) || actions.iter().any(creates) {
            ENDLESS
        } else if adds(Source::Hand) {
            most_at_start(board, colour).saturating_add(hand(board, colour))
        } else {
            most_at_start(board, colour)
        }
    };
    total(colours.iter().map(of_colour))
}

/// The most empty cells when play begins.
pub(super) fn room(board: &Board) -> u64 {
    let filled = total(board.colours().map(|colour| fewest_at_start(board, colour)));
    (board.grid().len() as u64).saturating_sub(filled)
}

/// A number of moves after which nobody can move, if the game lasts so long.
pub(super) fn most_moves(board: &Board, actions: &[Action]) -> u64 {
    if actions.iter().all(Action::spends_a_marble) {
        let hands = all_hands(board);
        if actions.iter().any(Action::removes_any) { hands } else { hands.min(room(board)) }
    } else if actions.iter().all(Action::captures_and_survives) {
        total(board.colours().map(|colour| most_at_start(board, colour))).saturating_sub(1)
    } else {
        ENDLESS
    }
}

/// Whether a player has a marble on the board for as long as the game goes on.
pub(super) fn keeps_a_marble(board: &Board, actions: &[Action], seat: Colour) -> bool {
    let own = Colours::only(seat);
    let at_start = fewest_at_start(board, seat);
    if at_start == 0 {
        return false;
    }
    let removers = || actions.iter().filter(|action| action.removes(own));
    // A jump over one's own marble leaves the jumper.
    if removers().all(|action| action.seat == seat && action.captures_and_survives()) {
        return true;
    }
    if has_drop_outs(board) || removers().any(|action| action.returns) {
        return false;
    }
    // Otherwise some goal must end the game by the time that the last one is taken.
    let ends_game_first = |judged: Colour, goal: &[Condition]| match *goal {
        [Condition::Fewer { count, marbles }] => {
            marbles.colours() == own && counted_hand(board, seat) < count.into()
        }
        [Condition::Taken { count, marbles }] => {
            whole_colours(board, marbles).contains(seat)
                && u64::from(count) <= at_start
                && removers().all(|action| action.seat == judged && !action.flips.contains(seat))
        }
        _ => false,
    };
    board
        .seats()
        .any(|judged| goals_of(board.player(judged)).any(|goal| ends_game_first(judged, goal)))
}
