//! The turns of one position in a search, in the order in which to try them.

use crate::engine::{Turn, TurnList};

/// A turn's number in its list, in the lower half, behind its rank, so that it sorts by that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i64);

impl Ranked {
    fn new(rank: i32, number: u32) -> Self {
        Self(i64::from(rank) << 32 | i64::from(number))
    }

    fn number(self) -> u32 {
        self.0 as u32
    }
}

#[derive(Default)]
pub(super) struct Choices {
    pub turns: TurnList,
    /// Not looked at yet, each with how urgent it seems.
    waiting: Vec<Ranked>,
    /// Looked at, each with what it is worth at a glance.
    put_off: Vec<Ranked>,
}

impl Choices {
    /// Lines up the turns to which `urgency` gives one.
    #[inline(always)]
    pub fn line_up(&mut self, urgency: impl Fn(u32, Turn) -> Option<i32>) {
        self.waiting.clear();
        self.put_off.clear();
        self.turns.each_numbered(|number, turn| {
            if let Some(urgency) = urgency(number, turn) {
                self.waiting.push(Ranked::new(urgency, number));
            }
        });
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn most_urgent(&mut self) -> Option<u32> {
        take_highest(&mut self.waiting)
    }

    pub fn any(&mut self) -> Option<u32> {
        self.waiting.pop().map(Ranked::number)
    }

    pub fn put_off(&mut self, number: u32, worth: i32) {
        self.put_off.push(Ranked::new(worth, number));
    }

    /// Of those that were put off.
    pub fn most_promising(&mut self) -> Option<u32> {
        take_highest(&mut self.put_off)
    }
}

/// Most positions are left after a move or two, so nothing is sorted ahead.
fn take_highest(turns: &mut Vec<Ranked>) -> Option<u32> {
    let highest = turns.iter().copied().max()?;
    let place = turns.iter().position(|&other| other == highest)?;
    Some(turns.swap_remove(place).number())
}
