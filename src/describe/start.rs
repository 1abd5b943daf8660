//! Chooses the sentences on getting ready.

use super::area::Area;
use super::clause::{Play, Start};
use super::draft::Draft;
use super::kinds::can_appear;
use super::marks::own_regions;
use super::outlook::{self, Event, Outlook};
use super::sides::Sides;
use super::viewpoint::Viewpoint;
use crate::board::{
    Board, Colour, Condition, Kind, MoveKind, MoveRule, NamedRegion, Piece, Player, Setup,
};

pub(super) fn draft(board: &Board, sides: &Sides, outlook: &Outlook) -> Draft {
    let mut draft = Draft::default();
    if board.is_puzzle() {
        draft.say(Start::Puzzle);
    } else {
        draft.say(Start::TurnOrder);
        let has_setup = board.seats().any(|seat| setup_of(board, seat).is_some());
        if board.first().index() > 0 && !has_setup {
            draft.say(Start::Begins(board.first()));
        }
        draft.say(Start::NoPassing);
    }
    if board.design().start.iter().any(Option::is_some) {
        draft.say(Start::LayOut);
    }
    let neutrals = board.colours().skip(board.seats().len());
    let is_in_stock = |&colour: &Colour| board.marbles_of(colour).is_none();
    let stock: Vec<Colour> = neutrals.clone().filter(is_in_stock).collect();
    let is_used = |colour: &Colour| board.start_count(*colour) > 0 || stock.contains(colour);
    let neutrals: Vec<Colour> = neutrals.filter(is_used).collect();
    if !neutrals.is_empty() {
        draft.say(Start::Neutral(neutrals));
    }
    if !stock.is_empty() {
        draft.say(Start::Stock(stock));
    }
    let is_in_play =
        |&kind: &Kind| board.seats().any(|seat| can_appear(board, Piece::new(seat, Some(kind))));
    let kinds: Vec<Kind> = board.kinds().filter(is_in_play).collect();
    if !kinds.is_empty() {
        draft.say(Start::Kinds(kinds));
    }
    say_sides(board, sides, &mut draft);
    let is_for_all = is_same_for_all(board, |seat| Hand::of(board, seat));
    draft.say_to_each(board, |seat| match Hand::of(board, seat) {
        Hand::Unused => Vec::new(),
        Hand::Endless => vec![Start::Hand { count: None, is_for_all }],
        Hand::Holding(count) => vec![Start::Hand { count: Some(count), is_for_all }],
    });
    setup(board, sides, outlook, &mut draft);
    if board.design().swap {
        let compels = |player: &Player| {
            player.must_take.is_some() || player.moves.iter().any(MoveRule::is_compulsory)
        };
        draft.end_paragraph();
        draft.say(Start::Swap { despite_compulsion: board.design().players.iter().any(compels) });
    }
    draft
}

/// Explains the words that mean something else to each player.
fn say_sides(board: &Board, sides: &Sides, draft: &mut Draft) {
    let facings = sides.facings(board);
    if !facings.is_empty() {
        draft.say(Start::Facing(facings));
    }
    if sides.has_headings() {
        draft.say(Start::Forward);
    }
    for (row, by_seat) in sides.rows() {
        draft.say(Start::Row(*row, by_seat.iter().map(|cells| Area::of(board, cells)).collect()));
    }
    // Without names, only the region's own outline can tell where it is.
    if board.design().print.names {
        draft.say_to_each(board, |seat| {
            let clause =
                |it: &NamedRegion| Start::OwnRegion(it.name.clone(), Area::of(board, &it.cells));
            own_regions(board, seat).map(clause).collect()
        });
    }
}

fn is_same_for_all<T: PartialEq>(board: &Board, part: impl Fn(Colour) -> T) -> bool {
    !board.is_puzzle() && board.seats().all(|seat| part(seat) == part(Colour::new(0)))
}

#[derive(PartialEq)]
enum Hand {
    /// No rule reads it, so it need not be told.
    Unused,
    Endless,
    Holding(u32),
}

impl Hand {
    fn of(board: &Board, seat: Colour) -> Self {
        let player = board.player(seat);
        let counts_it = |condition: &Condition| match condition {
            Condition::Fewer { marbles, .. } => marbles.contains(Piece::plain(seat)),
            _ => false,
        };
        let is_counted =
            board.design().players.iter().flat_map(Player::bare_conditions).any(counts_it)
                || player.bare_conditions().any(|condition| *condition == Condition::HandEmpty);
        let is_spent = board.traits(seat).uses_hand;
        let is_read = is_spent || is_counted || player.has_move(MoveKind::Lift);
        match player.supply {
            Some(count) if is_read => Self::Holding(count),
            None if is_spent => Self::Endless,
            Some(_) | None => Self::Unused,
        }
    }
}

fn setup_of(board: &Board, seat: Colour) -> Option<&Setup> {
    board.player(seat).setup.as_ref().filter(|setup| setup.count > 0)
}

/// Whether the rule on upper floors is needed before play begins.
pub(super) fn sets_up_upstairs(board: &Board) -> bool {
    let mut cells =
        board.seats().filter_map(|seat| setup_of(board, seat)).flat_map(|setup| setup.cells.iter());
    cells.any(|cell| board.grid().name(cell).floor > 1)
}

fn setup(board: &Board, sides: &Sides, outlook: &Outlook, draft: &mut Draft) {
    let setters: Vec<Colour> =
        board.seats_from_first().filter(|&seat| setup_of(board, seat).is_some()).collect();
    let Some(&first) = setters.first() else { return };
    let is_for_all = is_same_for_all(board, |seat| setup_of(board, seat));
    draft.say_to_each(board, |seat| {
        let clause = |Setup { count, cells }: &Setup| Start::Setup {
            count: *count,
            area: if is_for_all {
                Area::of(board, cells)
            } else {
                Viewpoint { board, sides, seat }.area(cells)
            },
            is_for_all,
        };
        Vec::from_iter(setup_of(board, seat).map(clause))
    });
    if setters.len() > 1 {
        let count = |seat| board.player(seat).setup_count();
        let are_level = setters.iter().all(|&seat| count(seat) == count(first));
        draft.say(Start::SetupOrder(setters.clone()));
        if !are_level || !outlook::setup_always_fits(board) {
            draft.say(Start::SetupSkips);
        }
    }
    if setters.iter().any(|&seat| matches!(Hand::of(board, seat), Hand::Holding(1..))) {
        draft.say(Start::SetupSparesHand);
    }
    if sets_up_upstairs(board) {
        draft.say(Play::Support);
    }
    if !board.is_puzzle() {
        let first_move = Start::FirstMove(board.first());
        draft.say(if board.design().last_starts { Start::LastSetterStarts } else { first_move });
    }
    if outlook.allows(Event::GoalInSetup) {
        draft.say(Start::SetupIsNotJudged);
    }
}
