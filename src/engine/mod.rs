//! Plays any board. It knows no game by name, and reads only the board's tables.

mod action;
mod columns;
mod conditions;
mod count;
mod effects;
mod ending;
mod evidence;
mod game;
mod gesture;
mod history;
mod key_set;
mod lister;
mod manners;
mod movements;
mod mover;
mod moves;
mod notation;
mod perform;
mod position;
mod prepare;
mod reader;
mod refusal;
mod state;
#[cfg(test)]
mod tests;
mod turn_list;
mod turn_state;
mod ways;

pub(crate) use columns::{digit_columns, is_digits};
pub(crate) use conditions::{holds, marbles_in_play, score};
pub use count::PlyCount;
pub(crate) use evidence::Evidence;
pub use game::{Game, IllegalMove, Outcome};
pub(crate) use gesture::{Gesture, Manner, Pick, Prompt, Travel};
pub(crate) use moves::{Motion, Move, NamedMove, Spot};
pub(crate) use notation::{Form as NameForm, Way};
pub(crate) use position::Position;
pub(crate) use state::State;
pub(crate) use turn_list::{TooManyMoves, Turn, TurnList};
pub(crate) use turn_state::{Cause, Ending};
pub(crate) use ways::{Census, MoveList};
