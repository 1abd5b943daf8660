//! The computer's seats in a game, and its hints.

use std::time::SystemTime;

use super::keyword::spells;
use crate::Game;
use crate::board::{Board, Colours};
use crate::cli::failure::{Failure, Outcome};
use crate::engine::NamedMove;
use crate::messages::{Language, Message, messages};
use crate::playtest::{Agent, Dice, Level, Opponent};
use crate::solve::{Budget, Question, Report, Solver, Value};
use crate::text;

messages! {
    enum SeatChoice {
        All,
        None,
        Unknown { name: Message, choices: Message },
    }

    enum PlayHint {
        Over,
        Hopeless,
        Try { best: String },
        Proven { verdict: Message },
    }
}

pub(super) struct Computer {
    /// By the colours that they began with, so that a swap does not change who plays.
    pub seats: Colours,
    pub level: Level,
    opponent: Opponent,
    dice: Dice,
}

/// The seats that some names stand for. No name means all but the one who begins, or a puzzle's only one.
pub(super) fn seats(
    board: &Board,
    names: &[impl AsRef<str>],
    language: Language,
) -> Result<Colours, Message> {
    if names.is_empty() && board.is_puzzle() {
        return Ok(board.seats().collect());
    }
    if names.is_empty() {
        return Ok(board.enemies(board.first()));
    }
    let mut seats = Colours::NONE;
    for name in names {
        seats = seats.union(seats_called(board, name.as_ref(), language)?);
    }
    Ok(seats)
}

fn seats_called(board: &Board, name: &str, language: Language) -> Result<Colours, Message> {
    // The board's own spelling comes first, since two of its names may differ only in an accent.
    let exact = board.seats().find(|&seat| text::fold(board.colour_name(seat)) == text::fold(name));
    let as_shown = || board.seats().find(|&seat| spells(name, board.colour_word(seat), language));
    if let Some(seat) = exact.or_else(as_shown) {
        Ok(Colours::only(seat))
    } else if spells(name, SeatChoice::All, language) {
        Ok(board.seats().collect())
    } else if spells(name, SeatChoice::None, language) {
        Ok(Colours::NONE)
    } else {
        let players = board.seats().map(|seat| board.colour_word(seat));
        let choices =
            Message::one_of(players.chain([SeatChoice::All.into(), SeatChoice::None.into()]));
        Err(SeatChoice::Unknown { name: Message::quoted(name), choices }.into())
    }
}

impl Computer {
    /// Without a seed, every game is another.
    pub fn new(board: &Board, seats: Colours, level: Level, seed: Option<u64>) -> Self {
        let clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
        let dice = Dice::new(seed.unwrap_or_else(clock), 0);
        Self { seats, level, opponent: Opponent::new(board), dice }
    }

    pub fn is_to_move(&self, game: &Game) -> bool {
        let state = game.state();
        self.seats.holds(state.to_move().map(|colour| state.person(colour)))
    }

    /// Its next move, or several if it has a puzzle's solution.
    pub fn choose(&mut self, game: &Game) -> Outcome<Vec<NamedMove>> {
        self.choose_at(game, self.level)
    }

    fn choose_at(&mut self, game: &Game, level: Level) -> Outcome<Vec<NamedMove>> {
        let state = game.state();
        let moves = self.opponent.choose(state, Agent::Computer(level), false, &mut self.dice);
        Ok(state.name_line(&moves.map_err(Failure::past_limit)?))
    }

    /// The solver's word if it has one soon, and else a strong player's move.
    pub fn hint(&mut self, game: &Game) -> Outcome<Message> {
        const NODES: u64 = 1_500_000;
        let state = game.state();
        let Some(colour) = state.to_move() else { return Ok(PlayHint::Over.into()) };
        let seat = state.person(colour);
        let budget = Budget::of_nodes(NODES);
        let answer = Solver::default().solve(state, Question::exact(seat), &budget);
        let hint = match answer.value {
            Value::Loss if game.board().is_puzzle() => PlayHint::Hopeless,
            Value::Unknown => {
                let line = self.choose_at(game, self.level.max(Level::STRONG))?;
                let best = line.into_iter().next();
                best.map_or(PlayHint::Over, |best| PlayHint::Try { best: best.text })
            }
            _ => PlayHint::Proven { verdict: Report::new(state, seat, answer).verdict() },
        };
        Ok(hint.into())
    }
}
