//! Plays any board. It knows no game by name, and reads only the board's tables.

mod columns;
mod conditions;
mod count;
mod ending;
mod evidence;
mod game;
mod generate;
mod gesture;
mod moves;
mod notation;
mod position;
mod reader;
mod refusal;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use columns::{digit_columns, is_digits};
pub(crate) use conditions::{holds, score};
pub use count::PlyCount;
pub(crate) use evidence::{Evidence, marbles_in_play};
pub use game::{Game, IllegalMove, Outcome};
pub(crate) use generate::{Census, MoveList, TooManyMoves};
pub(crate) use gesture::{Gesture, Manner, Pick, Prompt, Travel};
pub(crate) use moves::{Motion, Move, Spot};
pub(crate) use notation::{Form as NameForm, Way};
pub(crate) use position::{Cause, Ending, Position};
pub(crate) use reader::NamedMove;
pub(crate) use state::State;
