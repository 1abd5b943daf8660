//! What the threads of one search share.

use std::sync::atomic::{AtomicBool, AtomicU64};

use super::table::Entries;
use crate::bitboard::{Shape, Symmetry};
use crate::board::Bits;

/// It has cache lines of its own: beside the first thread's busy stack, every other thread would
/// keep losing it.
#[repr(align(128))]
pub(super) struct Shared<'s, const N: usize> {
    pub shape: &'s Shape<N>,
    pub table: Entries<'s, N>,
    pub symmetries: &'s [&'s Symmetry<N>],
    /// See [`Shape::answers`].
    pub answers: Option<Bits<N>>,
    /// The cells that stay empty because the marbles run out.
    pub reserve: i32,
    /// The positions that some thread is inside; empty with one thread.
    pub busy: &'s [AtomicU64],
    /// Threads keep out of each other's way only where at least so many moves are left.
    pub shared_from: i32,
    pub is_over: AtomicBool,
}
