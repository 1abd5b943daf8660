//! Shares the notes out over the pages, in the best of the ways that the board's place allows.

use std::collections::VecDeque;

use super::flow::{Block, Measure, Subject};
use super::furniture::{self, Heading};
use super::notes::Notes;
use super::placement::{GAP, Placement, Spread};
use super::setting::{Dividing, Setting};
use crate::limits;

/// Text is as large as it can be without taking another page: from 12 points down to 9.
const TEXT_SIZES: [f64; 4] = [4.2, 3.85, 3.5, 3.2];

/// Finds how little a sheet can cost when it is set tightly, and then the roomiest way to cost no
/// more. `first_number` is what the footer will call the first page.
pub(super) fn best_flow<'f>(
    placements: &'f [Placement],
    notes: &'f Notes,
    first_number: usize,
) -> Option<Flow<'f>> {
    let [.., smallest] = TEXT_SIZES;
    let mut tight = Vec::new();
    for placement in placements {
        for goal_first in [false, true] {
            let dividing = Dividing::PicturesAndCounters;
            let plan = Plan { placement, text: smallest, dividing, goal_first };
            tight.push((plan, Flow::new(plan, notes, first_number).cost()));
        }
    }
    let least = tight.iter().map(|(_, cost)| *cost).min()?;
    tight.retain(|(_, cost)| *cost == least);
    for dividing in [Dividing::Pictures, Dividing::PicturesAndCounters] {
        for text in TEXT_SIZES {
            for &(plan, _) in &tight {
                let flow = Flow::new(Plan { text, dividing, ..plan }, notes, first_number);
                if flow.cost() <= least {
                    return Some(flow);
                }
            }
        }
    }
    None
}

/// One way to lay out a sheet.
#[derive(Clone, Copy)]
struct Plan<'p> {
    placement: &'p Placement,
    text: f64,
    dividing: Dividing,
    /// Whether the goals are also said ahead of the rules.
    goal_first: bool,
}

/// What counts against a layout, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    pages: usize,
    is_turned: bool,
    has_key_overleaf: bool,
    has_text_overleaf: bool,
    has_goal_overleaf: bool,
    has_small_heading: bool,
    says_goal_twice: bool,
}

/// The notes, shared out between the board's page and further ones.
pub(super) struct Flow<'f> {
    plan: Plan<'f>,
    /// What the footer calls the board's first page.
    first_number: usize,
    pub beside: Setting<'f>,
    pub below: Setting<'f>,
    pub later: Vec<Setting<'f>>,
    /// Whether some of the rules are not on the board's page.
    has_text_overleaf: bool,
}

impl<'f> Flow<'f> {
    fn new(plan: Plan<'f>, notes: &'f Notes, first_number: usize) -> Self {
        let Plan { placement, text, dividing, goal_first } = plan;
        let body = furniture::body(placement.size, Heading::None);
        let tiles = match placement.spread {
            Spread::Tiled(tiles) => Some((tiles, first_number)),
            Spread::Whole(..) => None,
        };
        let measure = Measure { width: body.width(), height: body.height(), text };
        let mut blocks: VecDeque<Block> = notes.all(measure, tiles, goal_first).into();
        let mut beside = Setting::default();
        if let Some(room) = placement.beside {
            let measure = Measure { width: room.width(), ..measure };
            let mut narrow: VecDeque<Block> = notes.all(measure, tiles, goal_first).into();
            let count = narrow.len();
            beside = Setting::fill(&mut narrow, measure, room.height(), Dividing::Nothing);
            blocks.drain(..count - narrow.len());
        }
        let below = match placement.below {
            Some(room) => Setting::fill(&mut blocks, measure, room.height(), dividing),
            None => Setting::default(),
        };
        let has_text_overleaf = blocks.iter().any(Block::is_text);
        let mut later = Vec::new();
        while !blocks.is_empty() && later.len() <= limits::PAGES {
            later.push(Setting::fill(&mut blocks, measure, body.height(), dividing));
        }
        Self { plan, first_number, beside, below, later, has_text_overleaf }
    }

    pub fn placement(&self) -> &'f Placement {
        self.plan.placement
    }

    pub fn page_count(&self) -> usize {
        self.plan.placement.pages + self.later.len()
    }

    /// Whether the board's page has something on a subject.
    pub fn shows(&self, subject: Subject) -> bool {
        self.beside.subjects.contains(&subject) || self.below.subjects.contains(&subject)
    }

    /// The number of the first page after the board's that has something on a subject.
    pub fn later_page_of(&self, subject: Subject) -> Option<usize> {
        let index = self.later.iter().position(|setting| setting.subjects.contains(&subject))?;
        Some(self.first_number + self.plan.placement.pages + index)
    }

    fn cost(&self) -> Cost {
        let placement = self.plan.placement;
        let is_overleaf = |subject| self.later_page_of(subject).is_some();
        let shows_goal = self.shows(Subject::Goal) && !is_overleaf(Subject::Goal);
        Cost {
            pages: self.page_count(),
            is_turned: placement.is_turned,
            has_small_heading: placement.heading != Heading::Full,
            has_key_overleaf: is_overleaf(Subject::Key),
            has_text_overleaf: self.has_text_overleaf,
            has_goal_overleaf: is_overleaf(Subject::Rules) && !shows_goal,
            says_goal_twice: self.plan.goal_first,
        }
    }

    /// The white to leave above the board and under it, out of the height that it does not need.
    pub fn air(&self, spare: f64) -> f64 {
        const MOST: f64 = 16.0;
        if self.below.height == 0.0 && self.beside.height == 0.0 {
            return spare / 3.0;
        }
        let notes = if self.plan.placement.below.is_some() { self.below.height + GAP } else { 0.0 };
        ((spare - notes) / 3.0).clamp(0.0, MOST)
    }
}
