//! Jumps and their chains.

use super::Model;
use crate::board::{Cell, Jump, Link};

/// One jump of a chain.
#[derive(Clone, Copy)]
struct Leap {
    link: Link,
    over: Cell,
    to: Cell,
}

impl Model<'_> {
    /// The positions after each finished chain of one marble.
    pub(super) fn chains(&self, jump: &Jump, start: Cell) -> Vec<Self> {
        let mut chains = Vec::new();
        self.next().follow(jump, start, &[], &mut chains);
        chains
    }

    /// Adds the chains that begin with the leaps that have been made.
    fn follow(&self, jump: &Jump, start: Cell, made: &[Leap], chains: &mut Vec<Self>) {
        let here = made.last().map_or(start, |leap| leap.to);
        let mut onward = self.leaps(jump, here);
        onward.retain(|leap| may_follow(jump, start, made, leap));
        if !made.is_empty() && (onward.is_empty() || jump.may_stop || jump.no_take) {
            let mut finished = self.clone();
            made.iter().filter(|_| jump.take_last).for_each(|leap| finished.capture(leap.over));
            finished.part.arrival = Some(here);
            finished.part.jumped = made.len();
            chains.push(finished);
        }
        for leap in onward {
            let mut next = self.clone();
            next.pieces.swap(here.index(), leap.to.index());
            if !jump.no_take && !jump.take_last {
                next.capture(leap.over);
            }
            next.follow(jump, start, &[made, &[leap]].concat(), chains);
        }
    }

    fn leaps(&self, jump: &Jump, from: Cell) -> Vec<Leap> {
        let mut leaps = Vec::new();
        for &link in self.grid().links_in(from, jump.directions) {
            let mut ray = self.grid().ray(&link).skip_while(|&it| jump.flying && self.is_empty(it));
            let Some(over) = ray.next().filter(|&cell| self.has(cell, jump.over)) else { continue };
            let landings = ray.take_while(|&cell| self.is_empty(cell));
            let most = if jump.flying { usize::MAX } else { 1 };
            leaps.extend(landings.take(most).map(|to| Leap { link, over, to }));
        }
        leaps
    }
}

fn may_follow(jump: &Jump, start: Cell, made: &[Leap], leap: &Leap) -> bool {
    let Some(last) = made.last() else { return true };
    let keeps_line = last.link.line == leap.link.line;
    let keeps_way = last.link.forward == leap.link.forward;
    let has_been_there = leap.to == start || made.iter().any(|earlier| earlier.to == leap.to);
    let has_jumped_it = made.iter().any(|earlier| earlier.over == leap.over);
    let is_forbidden = (jump.straight && !(keeps_line && keeps_way))
        || (jump.no_reverse && keeps_line && !keeps_way)
        || (jump.no_take && has_been_there)
        || (jump.take_last && has_jumped_it);
    jump.chain && !is_forbidden
}
