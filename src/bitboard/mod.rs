//! Sets of cells as machine words, and filling games stated in them: what the fast paths share.

mod cpu;
mod lines;
mod plan;
mod rules;
mod shape;
mod strides;
mod symmetry;
mod twists;

pub(crate) use cpu::Cpu;
pub(crate) use plan::Plan;
pub(crate) use shape::{Filled, Shape};
pub(crate) use strides::Strides;
pub(crate) use symmetry::{Symmetry, congruences, symmetries};
pub(crate) use twists::Twists;
