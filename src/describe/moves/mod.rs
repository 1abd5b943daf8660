//! Chooses the sentences on moves. An option that can change nothing on this board gets none.

mod context;
mod jump;
mod layout;
mod run;

use context::Context;

use super::area::Area;
use super::clause::{Clause, Course, Play, TakingBack, Whose, those};
use super::draft::Draft;
use super::lines::Gaps;
use super::{grooves, start};
use crate::board::{
    Board, CellSet, Colour, Directions, Fly, MoveKind, MoveRule, Movement, Player, Rotation,
    Sidestep, Step, TakeBack, Tiling, Walk,
};

/// What is said of one move rule.
struct Telling {
    clauses: Vec<Clause>,
    /// The directions that the clauses name.
    directions: Directions,
}

pub(super) fn draft(board: &Board) -> Draft {
    let gaps = Gaps::of(board);
    let tell_moves = |seat| {
        let context = Context::new(board, seat, &gaps);
        board.player(seat).moves.iter().map(|rule| tell(&context, rule)).collect()
    };
    let tellings: Vec<Vec<Telling>> = board.seats().map(tell_moves).collect();

    let mut draft = Draft::default();
    for clause in layout::clauses(board) {
        draft.say(clause);
    }
    draft.end_paragraph();
    let has_choice = |player: &Player| player.moves.iter().any(|rule| *rule != player.moves[0]);
    if board.design().players.iter().any(has_choice) {
        draft.say(Play::OneMove);
    }
    // Players who face each other read "up" differently, unless a move goes down as well.
    let is_one_way = |telling: &Telling| telling.directions != telling.directions.both_ways();
    let has_sides = !board.is_puzzle() && board.grid().tiling() != Tiling::Rings;
    if has_sides && tellings.iter().flatten().any(is_one_way) {
        draft.say(Play::Bearings);
    }
    if let Some(routes) = layout::routes(board) {
        draft.say(routes);
    }
    say_floors(board, &mut draft);
    draft.add_paragraphs(board, |seat| {
        let moves = tellings[seat.index()].iter().map(|telling| telling.clauses.clone());
        moves.chain([taking_back(board, seat)]).collect()
    });
    draft
}

/// The one place that chooses a movement's clauses.
fn tell(context: &Context, rule: &MoveRule) -> Telling {
    let board = context.board;
    let along = |directions, clauses| Telling { clauses, directions };
    let anywhere = |clauses| along(Directions::NONE, clauses);
    let cells = || rule.beginnings(&board.tables().all);
    match rule.movement {
        Movement::Roll(_) => anywhere(roll(context, &cells())),
        Movement::Place(_) => anywhere(place(board, &cells())),
        Movement::Lift(_) => anywhere(lift(context)),
        Movement::Step(Step { directions }) => {
            along(directions, vec![Play::Step(Course::of(board, directions)).into()])
        }
        Movement::Jump(ref jump) => along(jump.directions, jump::clauses(context, rule, jump)),
        Movement::Run(ref run) => along(run.directions, run::clauses(context, rule, run)),
        Movement::Sidestep(Sidestep { directions, up_to }) => {
            along(directions, sidestep(board, directions, up_to))
        }
        Movement::Turn(Rotation { majority }) => anywhere(turn(board, majority)),
        Movement::Fly(rule) => {
            along(rule.walk.map_or(Directions::NONE, |walk| walk.directions), fly(context, rule))
        }
    }
}

fn roll(context: &Context, from: &CellSet) -> Vec<Clause> {
    let board = context.board;
    if !grooves::pass_through(board, from) {
        return place(board, from);
    }
    those([
        (true, Play::Roll(Area::of(board, from))),
        (context.has_crossing_grooves, Play::ChooseGroove),
        (grooves::may_stay_or_roll(board, from), Play::EndingGroove),
        (!from.intersection(&board.tables().flat).is_empty(), Play::FlatCells),
    ])
}

fn place(board: &Board, cells: &CellSet) -> Vec<Clause> {
    those([
        (true, Play::Place(Area::of(board, cells))),
        (grooves::pass_through(board, cells), Play::PlaceDoesNotRoll),
    ])
}

fn lift(context: &Context) -> Vec<Clause> {
    let hand_can_empty = context.board.player(context.seat).supply.is_some();
    those([(true, Play::Lift), (hand_can_empty, Play::LiftNeedsHand)])
}

fn sidestep(board: &Board, directions: Directions, most: Option<u32>) -> Vec<Clause> {
    let row = Course::of(board, directions.both_ways());
    let way = Course::of(board, directions);
    vec![Play::Sidestep { row, way, most }.into()]
}

fn turn(board: &Board, majority: bool) -> Vec<Clause> {
    let needs_majority = majority && !board.is_puzzle();
    let ring = if needs_majority { Play::RingMajority } else { Play::RingHoldsOwn };
    let cells = board.grid().tiling().any().iter().count();
    vec![Play::Turn { cells }.into(), ring.into()]
}

fn fly(context: &Context, Fly { walk, onto_empty, onto }: Fly) -> Vec<Clause> {
    let Context { board, seat, .. } = *context;
    let steps = walk.map(|walk| walk.steps);
    let mut clauses = vec![Play::Fly { must_be_empty: onto.is_empty(), steps }.into()];
    if let Some(Walk { directions, .. }) = walk {
        clauses.push(Play::ShortestWalk(Course::of(board, directions)).into());
        if context.gaps.lie_in(directions) {
            clauses.push(Play::WalkAvoidsGaps.into());
        }
    }
    if !onto.is_empty() {
        clauses.push(Play::Onto { whose: Whose::of(board, seat, onto), onto_empty }.into());
    }
    clauses
}

fn say_floors(board: &Board, draft: &mut Draft) {
    if board.grid().floors() == 1 {
        return;
    }
    if !start::sets_up_upstairs(board) {
        draft.say(Play::Support);
    }
    let picks_up =
        |player: &Player| player.has_move(MoveKind::Lift) || take_backs(player).next().is_some();
    if board.design().players.iter().any(picks_up) {
        draft.say(Play::Free);
    }
}

/// The rules under which a player really can take marbles back.
fn take_backs(player: &Player) -> impl Iterator<Item = &TakeBack> {
    let applies = player.has_move(MoveKind::Place) || player.has_move(MoveKind::Lift);
    player.take_backs().iter().filter(move |rule| applies && rule.most > 0)
}

fn taking_back(board: &Board, seat: Colour) -> Vec<Clause> {
    let player = board.player(seat);
    let after_place = player.has_move(MoveKind::Place);
    let after_lift = player.has_move(MoveKind::Lift);
    let clause = |&TakeBack { least, most, ref cells }: &TakeBack| {
        let area = Area::of(board, cells);
        Play::TakeBack(TakingBack { after_place, after_lift, area, least, most }).into()
    };
    let mut clauses: Vec<Clause> = take_backs(player).map(clause).collect();
    clauses.dedup();
    if clauses.len() > 1 {
        clauses.push(Play::OneTakeBack.into());
    }
    clauses
}
