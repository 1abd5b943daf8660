//! A filling game with the swap rule. Once swapping is no longer possible it is like any other, so
//! only the choices up to there are weighed here.

use super::answer::{Answer, Question, Unsettled, Value};
use super::budget::{Budget, Spent};
use crate::engine::{Move, MoveList, State};

/// Whether a swap may yet be played.
pub(super) fn is_ahead(state: &State) -> bool {
    let turn = &state.position().turn;
    state.board().design().swap && (turn.plies == 0 || turn.may_swap())
}

pub(super) type Solve<'s> = dyn FnMut(&State, Question, &Budget) -> Answer + 's;

/// The best of the mover's moves, each solved by itself.
pub(super) fn solve(
    state: &State,
    question: Question,
    budget: &Budget,
    solve: &mut Solve,
) -> Answer {
    let mut list = MoveList::default();
    if let Err(too_many) = state.moves(&mut list) {
        return Answer::unknown(Unsettled::horizon(0, Some(too_many.into())));
    }
    let is_mover = state.person(state.next_seat()) == question.seat;
    let wanted = if is_mover { Value::Win } else { Value::Loss };
    let mut weigh = |played: &Move, line| Choice::new(state, played, line, question, budget, solve);
    let mut choices = Vec::new();
    // Where the first move was strong, swapping settles a weak question soonest.
    let (swaps, others): (Vec<_>, Vec<_>) = list.iter().partition(|played| played.is_swap());
    for played in swaps.into_iter().chain(others) {
        let choice = weigh(played, 0);
        let is_enough = question.weak && choice.answer.value == wanted;
        choices.push(choice);
        if is_enough {
            break;
        }
    }
    let spent = budget.spend(0).err().unwrap_or(Spent::Memory);
    let horizon = choices.iter().map(|choice| choice.horizon).min().unwrap_or(0);
    let best = choices.iter().min_by_key(|choice| choice.rank(wanted));
    let Some(best) = best.filter(|best| best.answer.value != Value::Unknown) else {
        return Answer::unknown(Unsettled::horizon(horizon, Some(spent)));
    };
    let mut answer = Answer::new(best.answer.value);
    if answer.value != Value::Draw && !question.weak {
        let is_exact = choices.iter().all(|choice| choice.cannot_alter_length(answer.value));
        answer.plies = best.answer.plies.filter(|_| is_exact).map(|plies| plies + 1);
        answer.reason = answer.plies.is_none().then(|| Unsettled::Length { spent }.into());
    }
    if question.line > 0 {
        answer.line.push(best.played.clone());
        answer.line.extend(weigh(&best.played, question.line - 1).answer.line);
    }
    answer
}

struct Choice {
    played: Move,
    /// For the position after the move.
    answer: Answer,
    /// With this move, nobody forces a win within so many plies.
    horizon: u32,
}

impl Choice {
    fn new(
        state: &State,
        played: &Move,
        line: usize,
        question: Question,
        budget: &Budget,
        solve: &mut Solve,
    ) -> Self {
        let mut after = state.clone();
        after.make(played);
        let share = budget.share();
        let answer = solve(&after, Question { line, ..question }, &share);
        let horizon = match (answer.value, answer.plies) {
            (Value::Draw, _) => u32::MAX,
            (_, Some(plies)) => plies,
            _ if after.ending().is_some() => 0,
            _ => share.horizon() + 1,
        };
        Self { played: played.clone(), answer, horizon }
    }

    /// The least is the best for a mover who wants that value. An unknown one might be a win.
    fn rank(&self, wanted: Value) -> (u8, i64) {
        let plies = self.answer.plies.map_or(i64::MAX, i64::from);
        match self.answer.value {
            value if value == wanted => (0, plies),
            Value::Unknown => (1, 0),
            Value::Draw => (2, 0),
            _ => (3, -plies),
        }
    }

    fn cannot_alter_length(&self, value: Value) -> bool {
        self.answer.plies.is_some() || ![value, Value::Unknown].contains(&self.answer.value)
    }
}
