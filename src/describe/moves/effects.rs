//! Chooses the sentences on what happens once a marble has arrived.

use super::context::Context;
use crate::board::{
    Board, Capture, CellSet, Colours, Directions, Effect, Fate, Figure, MoveKind, MoveRule, Pieces,
    Player, TakeBack, TakeOne, Victims,
};
use crate::describe::clause::{Clause, Lead, Play, Played, Sequel, TakingBack, led, those};
use crate::describe::grooves;
use crate::describe::viewpoint::Viewpoint;

pub(super) fn takes(effect: &Effect) -> bool {
    matches!(effect, Effect::Capture(Capture { fate: Fate::Take, prey, .. }) | Effect::TakeOne(TakeOne { prey, .. }) if !prey.is_empty())
}

pub(super) fn flips(effect: &Effect) -> bool {
    matches!(effect, Effect::Capture(Capture { fate: Fate::Flip, prey, .. }) if !prey.is_empty())
}

/// The movements of a player's that pass a test, each once.
fn movements(player: &Player, is_meant: impl Fn(MoveKind) -> bool) -> Vec<MoveKind> {
    MoveKind::ALL.into_iter().filter(|&kind| is_meant(kind) && player.has_move(kind)).collect()
}

fn has_chains(player: &Player) -> bool {
    player.jumps().any(|jump| jump.chain)
}

pub(super) fn promotions(view: Viewpoint) -> Vec<Clause> {
    let Viewpoint { board, seat, .. } = view;
    let player = board.player(seat);
    let promotes = |kind| matches!(kind, MoveKind::Step | MoveKind::Fly | MoveKind::Jump);
    let promoting = movements(player, promotes);
    if promoting.is_empty() {
        return Vec::new();
    }
    let is_own_travel =
        |rule: &MoveRule| promotes(rule.kind()) && !matches!(rule.pieces, Pieces::With(_));
    let has_other_ways = !board.design().players.iter().flat_map(Player::parts).all(is_own_travel);
    let by = if has_other_ways { promoting } else { Vec::new() };
    let mut clauses = Vec::new();
    let mut claimed = CellSet::default();
    for promotion in &player.promotions {
        // The first statement that fits counts, so each is told without the cells before it.
        let cells = promotion.cells.difference(&claimed);
        claimed = claimed.union(&cells);
        if !cells.is_empty() {
            let area = view.area(&cells);
            clauses.push(Sequel::Promotion { kind: promotion.kind, area, by: by.clone() }.into());
        }
    }
    if !clauses.is_empty() && has_chains(player) {
        clauses.push(Sequel::NoPromotionInPassing.into());
    }
    clauses
}

/// All that takes or flips, as one paragraph, since the order matters.
pub(super) fn captures(context: &Context) -> Vec<Clause> {
    let view = context.view;
    let player = view.board.player(view.seat);
    let arriving = movements(player, MoveKind::arrives);
    let sets_down = arriving.iter().any(|kind| kind.uses_hand());
    let played = match (sets_down, arriving.iter().any(|kind| !kind.uses_hand())) {
        (true, true) => Played::Either,
        (true, false) => Played::SetDown,
        (false, true) => Played::Moved,
        (false, false) => return Vec::new(),
    };
    let has_parts = player.moves.iter().any(|rule| rule.then.is_some());
    let mut clauses = Vec::new();
    for effect in &player.effects {
        let own = match effect {
            Effect::Capture(Capture { prey, .. }) | Effect::TakeOne(TakeOne { prey, .. })
                if prey.is_empty() =>
            {
                continue;
            }
            Effect::Capture(effect) => capture(view, played, effect),
            Effect::TakeOne(effect) => take_one(view, played, effect),
            Effect::TakeBack(_) => continue,
        };
        let lead = if clauses.is_empty() { Lead::AfterMove { has_parts } } else { Lead::Next };
        clauses.extend(led(lead, own));
    }
    if !clauses.is_empty() {
        let crosses_gap = |effect: &Effect| context.gaps.lie_in(rows_of(view.board, effect));
        clauses.extend(those([(player.effects.iter().any(crosses_gap), Play::LineEndsAtGap)]));
        clauses.extend(small_print(view));
    }
    clauses
}

/// The directions in which an effect that takes or flips reads a row of marbles.
fn rows_of(board: &Board, effect: &Effect) -> Directions {
    match effect {
        Effect::Capture(Capture { victims: Victims::Flanked { .. }, along, .. }) => *along,
        Effect::TakeOne(_) => board.grid().any(),
        Effect::Capture(_) | Effect::TakeBack(_) => Directions::NONE,
    }
}

fn capture(view: Viewpoint, played: Played, capture: &Capture) -> Vec<Clause> {
    let Capture { fate, ref victims, prey, along } = *capture;
    let whose = view.whose(prey);
    match *victims {
        Victims::Flanked { length, ref against } => {
            let flanked =
                Sequel::Flanked { played, fate, whose, length, course: view.course(along) };
            let against = against.iter().map(|cells| Sequel::Against(view.area(cells)));
            [flanked].into_iter().chain(against).map(Clause::from).collect()
        }
        Victims::Neighbours => {
            vec![Sequel::Neighbours { played, fate, whose, course: view.course(along) }.into()]
        }
        Victims::Enclosed => {
            vec![Sequel::Enclosed { played, whose, course: view.lines(along) }.into()]
        }
    }
}

fn take_one(view: Viewpoint, played: Played, take: &TakeOne) -> Vec<Clause> {
    let TakeOne { length, spare_lines, prey } = *take;
    let grid = view.board.grid();
    let or_more = grid.lines().iter().any(|line| line.cells.len() > length as usize);
    let (whose, course) = (view.whose(prey), view.lines(grid.any()));
    those([
        (true, Sequel::TakeOne { played, whose, length, or_more, course }),
        (spare_lines, Sequel::SpareLines),
    ])
}

/// When the effects apply, wherever the player's other rules leave a doubt.
fn small_print(view: Viewpoint) -> Vec<Clause> {
    let Viewpoint { board, seat, .. } = view;
    let player = board.player(seat);
    let plays_others = |rule: &MoveRule| match rule.pieces {
        Pieces::With(marbles) => marbles.colours() != Colours::only(seat),
        Pieces::Own | Pieces::Kind(_) | Pieces::Same => rule.neutral.is_some(),
    };
    let has_kinds = board.has_kinds();
    let has_limited_hand = player.supply.is_some();
    let without_effects = movements(player, |kind| !kind.arrives());
    those([
        (player.effects.iter().any(flips), Sequel::HowToFlip { has_kinds, has_limited_hand }),
        (board.grid().floors() > 1 && player.effects.iter().any(takes), Sequel::OnlyFree),
        (player.parts().any(plays_others), Sequel::AnyColour),
        (has_chains(player), Sequel::OnlyAtEndOfChain),
        (grooves::pass_through(board, &grooves::entries(board, [player])), Sequel::AtRest),
        (!without_effects.is_empty(), Sequel::NotAfter(without_effects)),
        (player.setup_count() > 0, Sequel::NotInSetup),
    ])
}

/// The rules under which a player really can take marbles back.
pub(super) fn take_backs(player: &Player) -> impl Iterator<Item = &TakeBack> {
    let applies = player.has_move(MoveKind::Place) || player.has_move(MoveKind::Lift);
    player.take_backs().iter().filter(move |rule| applies && rule.most > 0)
}

pub(super) fn taking_back(view: Viewpoint) -> Vec<Clause> {
    let player = view.board.player(view.seat);
    let after_place = player.has_move(MoveKind::Place);
    let after_lift = player.has_move(MoveKind::Lift);
    let clause = |&TakeBack { least, most, after, ref cells }: &TakeBack| {
        let row = match after {
            Figure::Square => None,
            Figure::Line { length, along } => Some((length, view.lines(along))),
        };
        let area = view.area(cells);
        Sequel::TakeBack(TakingBack { after_place, after_lift, row, area, least, most }).into()
    };
    let mut clauses: Vec<Clause> = take_backs(player).map(clause).collect();
    clauses.dedup();
    if clauses.len() > 1 {
        clauses.push(Sequel::OneTakeBack.into());
    }
    if !clauses.is_empty() && view.board.has_kinds() {
        clauses.push(Sequel::BackAsPlain.into());
    }
    if player.effects.len() > 1 { led(Lead::Last, clauses) } else { clauses }
}
