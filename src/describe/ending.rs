//! Chooses the sentences on how a game ends: those that its [`Outlook`] allows.

use rustc_hash::FxHashSet;

use super::area::Area;
use super::clause::{Clause, Course, End, Feat, Halt, Whose, those};
use super::draft::Draft;
use super::lines::Gaps;
use super::outlook::{self, Event, Outlook, ends_when_stuck, needs_stuck};
use crate::board::{Board, Colour, Condition, Direction, Goal, Player, Score, Tiling};

pub(super) fn draft(board: &Board, outlook: &Outlook) -> Draft {
    let mut draft = Draft::default();
    // A rule on skipping that is not everybody's goes with the goals, under the player's name.
    let skip = |seat| skipping(board, outlook, seat);
    let first_skip = skip(Colour::new(0));
    let is_skip_common = board.seats().all(|seat| skip(seat) == first_skip);
    let mut goals = goals(board);
    if !is_skip_common {
        for seat in board.seats() {
            goals[seat.index()].extend(skip(seat));
        }
    }
    draft.say_to_each(board, |seat| goals[seat.index()].clone());
    draft.end_paragraph();
    at_gaps(board, &mut draft);
    if outlook::has_drop_outs(board) {
        draft.say(End::DropOut);
    }
    for clause in precedence(board, outlook) {
        draft.say(clause);
    }
    if board.is_puzzle() {
        failing(board, outlook, &mut draft);
        return draft;
    }
    if is_skip_common && let Some(clause) = first_skip {
        draft.say(clause);
    }
    drawing(board, outlook, &mut draft);
    draft
}

/// How a game ends in which no goal is met.
fn drawing(board: &Board, outlook: &Outlook, draft: &mut Draft) {
    let halt = halt(outlook.allows(Event::NoMoves), outlook.allows(Event::Repetition));
    let is_scored =
        halt.is_some() && board.design().players.iter().any(|player| player.score.is_some());
    match halt {
        Some(halt) if is_scored => scoring(board, outlook, halt, draft),
        Some(halt) => draft.say(End::Draw(halt)),
        None => {}
    }
    if let Some(moves) = move_limit(board, outlook) {
        let has_setup = board.design().players.iter().any(|player| player.setup_count() > 0);
        draft.say(End::MoveLimit { moves, has_setup, is_scored });
    }
}

/// What a gap in the board means for the goals.
fn at_gaps(board: &Board, draft: &mut Draft) {
    let gaps = Gaps::of(board);
    let conditions = || board.design().players.iter().flat_map(Player::conditions);
    let crosses_gap = |condition: &Condition| match condition {
        Condition::Line { along, .. } => gaps.lie_in(along.both_ways()),
        _ => false,
    };
    if conditions().any(crosses_gap) {
        draft.say(End::GapBreaksLine);
    }
    let surrounds = conditions().any(|condition| matches!(condition, Condition::Surround(_)));
    if surrounds && gaps.lie_in(board.grid().tiling().orthogonal()) {
        draft.say(End::GapShelters);
    }
}

fn halt(no_moves: bool, repetition: bool) -> Option<Halt> {
    match (no_moves, repetition) {
        (true, true) => Some(Halt::Either),
        (true, false) => Some(Halt::NoMoves),
        (false, true) => Some(Halt::Repetition),
        (false, false) => None,
    }
}

fn move_limit(board: &Board, outlook: &Outlook) -> Option<u32> {
    if outlook.allows(Event::MoveLimit) { board.design().draw_after } else { None }
}

struct StatedGoal {
    clause: End,
    may_be_met: bool,
}

fn stated_goals(board: &Board, seat: Colour) -> Vec<StatedGoal> {
    let Player { wins, losses, supply: _, setup: _, moves: _, effects: _, score: _ } =
        board.player(seat);
    let feats = |goal: &Goal| goal.iter().map(|condition| feat(board, seat, condition)).collect();
    let clauses =
        wins.iter().map(feats).map(End::Win).chain(losses.iter().map(feats).map(End::Lose));
    let prospects = outlook::may_be_met(board, seat, wins.iter().chain(losses));
    clauses.zip(prospects).map(|(clause, may_be_met)| StatedGoal { clause, may_be_met }).collect()
}

/// Each player's goals, as they are told.
///
/// A common goal that suits only some players is told only to them. One that suits nobody is told
/// all the same: `check` warns of it, and a puzzle may be set for having no solution.
fn goals(board: &Board) -> Vec<Vec<End>> {
    let all: Vec<Vec<StatedGoal>> = board.seats().map(|seat| stated_goals(board, seat)).collect();
    let suits_somebody: FxHashSet<&End> =
        all.iter().flatten().filter(|goal| goal.may_be_met).map(|goal| &goal.clause).collect();
    let is_told = |goal: &&StatedGoal| {
        // That a puzzle fails without a move is said by `failing`.
        let is_said_later = board.is_puzzle() && goal.clause == End::Lose(vec![Feat::Stuck]);
        let suits_only_others = !goal.may_be_met && suits_somebody.contains(&goal.clause);
        !is_said_later && !suits_only_others
    };
    let told = |own: &Vec<StatedGoal>| {
        own.iter().filter(is_told).map(|goal| goal.clause.clone()).collect()
    };
    all.iter().map(told).collect()
}

fn feat(board: &Board, seat: Colour, condition: &Condition) -> Feat {
    let whose = |colours| Whose::of(board, seat, colours);
    match *condition {
        Condition::Line { length, exactly, along } => {
            Feat::Line { length, exactly, along: Course::of(board, along.both_ways()) }
        }
        Condition::Fill(ref cells) if cells.len() != 1 => Feat::Fill(Area::of(board, cells)),
        Condition::Fill(ref cells) | Condition::Reach(ref cells) => {
            Feat::Reach(Area::of(board, cells))
        }
        Condition::Surround(colours) => Feat::Surround(whose(colours)),
        Condition::Taken { count, colours } => Feat::Taken { count, whose: whose(colours) },
        Condition::Fewer { count, colours } => {
            let has_hand = |player: &Player| player.supply.is_some() || player.uses_hand();
            let counts_hands =
                board.seats().any(|owner| colours.contains(owner) && has_hand(board.player(owner)));
            Feat::Fewer { count, whose: whose(colours), counts_hands }
        }
        Condition::Beyond { side, colours } => Feat::Beyond { side, whose: whose(colours) },
        Condition::Left { count, ref cells } => Feat::Left { count, area: Area::of(board, cells) },
        Condition::Stuck => Feat::Stuck,
    }
}

/// Which goal counts, wherever one move can meet two.
fn precedence(board: &Board, outlook: &Outlook) -> Vec<Clause> {
    let pairs = || {
        board.seats().flat_map(|mover| board.enemies(mover).iter().map(move |seat| (mover, seat)))
    };
    let wins = |mover, seat| outlook.allows(Event::Wins { mover, seat });
    let loses = |mover, seat| outlook.allows(Event::Loses { mover, seat });
    let wins_stuck = |seat| board.player(seat).wins.iter().any(needs_stuck);
    let loses_stuck = |seat| board.player(seat).losses.iter().any(needs_stuck);
    let overrules_stuck = |(mover, next)| {
        let favours_next = wins(mover, next) || loses(mover, mover);
        let harms_next =
            loses(mover, next) || board.enemies(next).iter().any(|other| wins(mover, other));
        (loses_stuck(next) && favours_next) || (wins_stuck(next) && harms_next)
    };
    let solver = Colour::new(0);
    let puzzle_fails_first = board.is_puzzle() && wins_stuck(solver) && loses(solver, solver);
    // A puzzle's plain `lose when stuck` is told as running out of moves without winning.
    let is_told = |goal: &Goal| needs_stuck(goal) && !(board.is_puzzle() && goal.len() == 1);
    let has_both_stuck_goals =
        |seat| wins_stuck(seat) && board.player(seat).losses.iter().any(is_told);
    let wins_and_loses =
        outlook.allows(Event::WinAndLoss) || board.seats().any(has_both_stuck_goals);
    those([
        (pairs().any(|(mover, seat)| wins(mover, seat)), End::WinByAnothersMove),
        (outlook.allows(Event::MoverAndOtherWin), End::MoverWinsFirst),
        (outlook.allows(Event::OthersWin), End::NextInTurnWins),
        (wins_and_loses, End::WinBeatsLoss),
        (outlook.allows(Event::AllLose), End::MoverLosesFirst),
        (puzzle_fails_first || pairs().any(overrules_stuck), End::GoalBeforeStuck),
    ])
}

fn failing(board: &Board, outlook: &Outlook, draft: &mut Draft) {
    let loses_when_stuck = board.player(Colour::new(0)).losses.contains(&vec![Condition::Stuck]);
    let runs_out = loses_when_stuck || outlook.allows(Event::NoMoves);
    if let Some(halt) = halt(runs_out, outlook.allows(Event::Repetition)) {
        draft.say(End::PuzzleFails(halt));
    }
    if let Some(moves) = move_limit(board, outlook) {
        draft.say(End::PuzzleLimit(moves));
    }
}

/// If anybody can be skipped, all are told for whom that is the rule.
fn skipping(board: &Board, outlook: &Outlook, seat: Colour) -> Option<End> {
    let player = board.player(seat);
    let anybody_waits = board.seats().any(|anybody| outlook.allows(Event::Skip(anybody)));
    if ends_when_stuck(player) || !anybody_waits {
        return None;
    }
    Some(End::Skip { unless_it_decides: outlook::goals_of(player).any(needs_stuck) })
}

fn scoring(board: &Board, outlook: &Outlook, halt: Halt, draft: &mut Draft) {
    draft.say(End::ScoresDecide { halt, has_drop_outs: outlook::has_drop_outs(board) });
    if outlook.allows(Event::Tie) {
        draft.say(End::TieIsDraw);
    }
    draft.say_to_each(board, |seat| vec![score(board, seat)]);
}

fn score(board: &Board, seat: Colour) -> End {
    let Some(Score { furthest, cells }) = &board.player(seat).score else { return End::NoScore };
    let area = Area::of(board, cells);
    match *furthest {
        None => End::CountScore(area),
        Some(side) => End::DepthScore { side, area, by_rows: has_rows_toward(board, side) },
    }
}

/// Whether the places that `score furthest` counts are the board's rows or columns.
fn has_rows_toward(board: &Board, side: Direction) -> bool {
    match board.grid().tiling() {
        Tiling::Square => board.grid().floors() == 1,
        Tiling::Hex => matches!(side, Direction::North | Direction::South),
        Tiling::Triangles
        | Tiling::Rings
        | Tiling::Arcs
        | Tiling::Free
        | Tiling::Points
        | Tiling::Tiles => false,
    }
}
