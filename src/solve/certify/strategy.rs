//! Writes a strategy out, depth first, on the same walk that the verifier takes.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::NoProof;
use super::choice::Chooser;
use crate::engine::{Move, State, only_one_named};
use crate::proof::{ProofText, Standing, Task, Walk};
use crate::solve::budget::{Budget, Meter};
use crate::solve::solver::Solver;

pub(super) struct Written {
    pub positions: u64,
    /// How long a win can take.
    pub plies: u32,
}

/// An open position.
#[derive(Default)]
struct Frame {
    /// How many of its moves have been dealt with.
    done: usize,
    /// The longest win by any of them.
    plies: u32,
}

pub(super) struct Writer<'w, 'b> {
    heading: String,
    chooser: Chooser<'w>,
    walk: Walk<'b>,
    meter: Meter<'w>,
}

impl<'w, 'b> Writer<'w, 'b> {
    pub fn new(
        solver: &'w mut Solver,
        root: &State<'b>,
        mut task: Task,
        depth: Option<u32>,
        budget: &'w Budget<'w>,
    ) -> Self {
        let chooser = Chooser::new(solver, root.board(), &task, depth);
        task.duty = chooser.duty_of_walk();
        Self {
            walk: Walk::new(root, &task),
            heading: task.heading,
            chooser,
            meter: Meter::new(budget),
        }
    }

    pub fn write(mut self, text: &mut ProofText, progress: &AtomicU64) -> Result<Written, NoProof> {
        text.line(&self.heading);
        let mut frames: Vec<Frame> = Vec::new();
        loop {
            // The walk has just come to a position.
            let mut finished = match self.walk.standing() {
                Standing::Done(plies) => Some(plies),
                Standing::Failed(_) => return Err(NoProof::NoStrategy),
                Standing::New => {
                    self.walk
                        .open((self.meter.budget.memory as u64).saturating_sub(text.bytes()))?;
                    frames.push(Frame::default());
                    progress.fetch_add(1, Relaxed);
                    None
                }
            };
            // It goes back until some position has a move left to write.
            let played = loop {
                let Some(frame) = frames.last_mut() else {
                    let plies = finished.unwrap_or(0);
                    return Ok(Written { positions: self.walk.positions(), plies });
                };
                if let Some(plies) = finished {
                    self.walk.undo();
                    frame.plies = frame.plies.max(plies + 1);
                }
                if let Some(played) = self.next_move(frame)? {
                    break played;
                }
                self.walk.close(frame.plies);
                finished = frames.pop().map(|frame| frame.plies);
            };
            text.step(self.walk.depth() + 1, &self.name(&played)?);
            self.walk.make(&played);
        }
    }

    /// The side's one move, or the next move of the others that leads somewhere new.
    fn next_move(&mut self, frame: &mut Frame) -> Result<Option<Move>, NoProof> {
        let is_choosing = self.walk.is_choosing();
        if is_choosing && frame.done > 0 {
            return Ok(None);
        }
        let legal = self.walk.moves()?;
        self.meter.count(legal.len())?;
        if is_choosing {
            frame.done = 1;
            return self.chooser.choose(&mut self.walk, &legal, &mut self.meter).map(Some);
        }
        while let Some(played) = legal.get(frame.done) {
            frame.done += 1;
            self.walk.make(played);
            let standing = self.walk.standing_with_reply();
            self.walk.undo();
            match standing {
                Standing::Done(plies) => frame.plies = frame.plies.max(plies + 1),
                Standing::Failed(_) => return Err(NoProof::NoStrategy),
                Standing::New => return Ok(Some(played.clone())),
            }
        }
        Ok(None)
    }

    /// Mostly a move is listed, and shares its name with no other.
    fn name(&mut self, played: &Move) -> Result<String, NoProof> {
        let legal = self.walk.moves()?;
        let state = &self.walk.state;
        if only_one_named(&played.name, &legal) == Some(played) {
            return Ok(played.name.text(state.board().grid()));
        }
        Ok(state.name_move(played.clone())?.text)
    }
}
