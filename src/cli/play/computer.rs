//! The computer's seats at the table, and its hints.

use std::time::SystemTime;

use crate::Game;
use crate::board::{Board, Colour, Colours};
use crate::cli::{Status, inspect, output};
use crate::engine::NamedMove;
use crate::playtest::{Agent, Dice, Level, Opponent};
use crate::solve::{Budget, Question, Report, Solver, Value};
use crate::text;

pub(super) struct Computer {
    pub seats: Colours,
    pub level: Level,
    opponent: Opponent,
    dice: Dice,
}

/// The seats that some names stand for. No name means all but the first.
pub(super) fn seats(board: &Board, names: &[String]) -> Result<Colours, String> {
    if names.is_empty() {
        return Ok(if board.is_puzzle() {
            board.seats().collect()
        } else {
            board.enemies(Colour::new(0))
        });
    }
    let named = |name: &String| {
        let is_it = |&seat: &Colour| text::fold(board.colour_name(seat)) == text::fold(name);
        match (board.seats().find(is_it), text::fold(name).as_str()) {
            (Some(seat), _) => Ok(Colours::only(seat)),
            (None, "all") => Ok(board.seats().collect()),
            (None, "none") => Ok(Colours::NONE),
            _ => Err(format!(
                "there is no player called {}; name {}",
                text::quote(name),
                text::join(board.player_names().chain(["all", "none"]), "or")
            )),
        }
    };
    names.iter().map(named).try_fold(Colours::NONE, |all, seats| Ok(all.union(seats?)))
}

impl Computer {
    /// Without a seed, every game is another.
    pub fn new(board: &Board, seats: Colours, level: Level, seed: Option<u64>) -> Self {
        let clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
        Self {
            seats,
            level,
            opponent: Opponent::new(board),
            dice: Dice::new(seed.unwrap_or_else(clock), 0),
        }
    }

    pub fn choose(&mut self, game: &Game, level: Level) -> Result<Vec<NamedMove>, Status> {
        let moves =
            self.opponent.choose(game.state(), Agent::Computer(level), false, &mut self.dice);
        Ok(game.state().name_line(&moves.map_err(inspect::too_large)?))
    }

    /// The solver's word if it has one soon, and else a strong player's move.
    pub fn hint(&mut self, game: &Game) -> Result<String, Status> {
        const NODES: u64 = 1_500_000;
        let Some(seat) = game.state().to_move() else { return Ok("The game is over.".to_owned()) };
        let budget = Budget::of_nodes(NODES);
        let report = Report::new(
            game.state(),
            seat,
            Solver::default().solve(game.state(), Question::exact(seat), &budget),
        );
        Ok(match (report.answer.value, game.board().is_puzzle()) {
            (Value::Loss, true) => {
                "It cannot be solved from here. Take a move back with `undo`.".to_owned()
            }
            (Value::Unknown, _) => {
                let best = self.choose(game, self.level.max(Level::STRONG))?;
                best.first().map_or(String::new(), |best| format!("Try {}.", best.text))
            }
            _ => output::wrap(
                format!("Proven: {}.", report.verdict().word(crate::Language::English)).split(' '),
                "",
            ),
        })
    }
}
