//! The attempt to prove one side's win: some practice, and then a search by what it has taught.

use super::chase::{Chase, Sequel};
use super::judgement::Judgement;
use super::opening::Opening;
use super::practice::Practice;
use super::search::{LEAST_HOPE, Prospect, Prospects, Search};
use crate::solve::budget::{Budget, Meter, Spent, unless_sliced};

pub(super) struct Attempt {
    judgement: Judgement,
    practice: Practice,
    pub prospects: Prospects,
    /// For the last opening, as the judgement saw it.
    pub hope: f32,
}

impl Attempt {
    pub fn new(chase: &Chase, winner: usize) -> Self {
        Self {
            judgement: Judgement::new(chase, winner),
            practice: Practice::new(),
            prospects: Prospects::new(winner),
            hope: 1.0,
        }
    }

    /// With so much hope, more practice helps less than more search.
    pub fn is_confident(&self) -> bool {
        self.hope >= 0.3
    }

    /// How long the win takes at most, if it is proven.
    pub fn plies(&self, chase: &Chase, opening: &Opening) -> Option<u32> {
        let known = |sequel| self.prospects.of(chase, sequel).unwrap_or(Prospect::NONE);
        opening.prospect(self.prospects.winner, &known).0.plies()
    }

    /// Practises on so many positions, and searches about as many.
    pub fn work(
        &mut self,
        chase: &Chase,
        opening: &Opening,
        nodes: u64,
        memory: usize,
        budget: &Budget,
    ) -> Result<(), Spent> {
        self.practice.starts = opening.starts();
        self.practice.run(chase, &mut self.judgement, nodes, &mut Meter::new(budget))?;
        self.hope = hardest(&self.search(chase, memory), opening).0.hope();
        let slice = if self.is_confident() { nodes.saturating_mul(2) } else { nodes / 4 };
        let meter = &mut Meter::with_slice(budget, slice);
        let ended = explore(&mut self.search(chase, memory), opening, meter);
        self.prospects.forget_hopes();
        unless_sliced(ended).map(drop)
    }

    fn search<'s>(&'s mut self, chase: &'s Chase, memory: usize) -> Search<'s> {
        Search { chase, judgement: &self.judgement, prospects: &mut self.prospects, memory }
    }
}

fn hardest(search: &Search, opening: &Opening) -> (Prospect, Sequel) {
    opening.prospect(search.prospects.winner, &|sequel| search.appraise(&[sequel])[0])
}

/// Until the opening is won, or hopeless.
fn explore(search: &mut Search, opening: &Opening, meter: &mut Meter) -> Result<(), Spent> {
    let starts = opening.starts().len();
    while let (Prospect::Hope(hope), Sequel::Goes(node)) = hardest(search, opening)
        && hope >= LEAST_HOPE
    {
        meter.count(starts)?;
        search.explore(node, LEAST_HOPE, meter)?;
    }
    Ok(())
}
