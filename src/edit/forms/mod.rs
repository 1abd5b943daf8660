//! A source as forms, for those who design by mouse.
//!
//! The `catalogue` describes each statement once, as a [`Form`] of fields, and reads it from the
//! syntax tree into a [`Phrase`]. Showing a phrase, changing it and writing it back follow from
//! that description alone. A document is shown as [`Card`]s, and an [`Edit`] rewrites only the
//! statement of its card. A statement with no form has no card, and so is never touched. The
//! compiler is the judge of every edit, so no form need know which rules go together.

mod cards;
mod catalogue;
mod chain;
mod change;
mod choices;
mod colours;
mod directions;
mod edit;
mod form;
mod kinds;
mod names;
mod phrase;
mod placing;
mod reshaping;
mod shape;
mod stock_goals;
#[cfg(test)]
pub(super) mod tests;
mod variants;

pub(crate) use cards::Card;
pub(super) use catalogue::is_on_a_tile;
pub(crate) use catalogue::offers;
pub(crate) use chain::Link;
pub(crate) use choices::Choice;
pub(super) use colours::keeping_start;
pub(crate) use colours::{swatches, tints};
pub(crate) use edit::Edit;
pub(crate) use form::{Field, Form, Input, Role, Section};
pub(crate) use phrase::Phrase;
pub(crate) use stock_goals::GoalNews;
