//! Checks a strategy: one move at each turn of its side, and every move at each turn of the others.

use super::flaw::ProofFlaw;
use super::format::Lines;
use super::thesis::Task;
use super::walk::{MOST_POSITIONS, Overflow, Standing, Walk};
use crate::engine::{MoveList, NamedMove, State};
use crate::messages::Message;

/// Reads the section of one task, and says how many positions it has. If it fails, `moves` go on to
/// the position in which it does.
pub(super) fn check(
    root: &State,
    task: &Task,
    lines: &mut Lines,
    moves: &mut Vec<String>,
    memory: u64,
) -> Result<u64, ProofFlaw> {
    let walk = Walk::new(root, task);
    let mut check = Check { walk, moves, chosen: Vec::new(), memory };
    lines.expect(&task.heading)?;
    check.arrive()?;
    while let Some((ply, text)) = lines.step()? {
        if ply == 0 || ply > check.chosen.len() as u64 {
            return Err(ProofFlaw::Misplaced { ply });
        }
        while check.chosen.len() as u64 > ply {
            check.close()?;
        }
        check.play(text)?;
        lines.advance()?;
    }
    while !check.chosen.is_empty() {
        check.close()?;
    }
    Ok(check.walk.positions())
}

pub(super) fn read_move(state: &State, text: &str) -> Result<NamedMove, ProofFlaw> {
    let illegal = |reason| ProofFlaw::Illegal { text: Message::quoted(text), reason };
    state.read(text, &mut MoveList::default()).map_err(illegal)
}

struct Check<'c, 'b> {
    walk: Walk<'b>,
    moves: &'c mut Vec<String>,
    /// For each open position, the plies to the win by the last move that was shown from it.
    chosen: Vec<Option<u32>>,
    memory: u64,
}

impl Check<'_, '_> {
    /// Makes a move from the last open position.
    fn play(&mut self, text: &str) -> Result<(), ProofFlaw> {
        let is_choosing = self.walk.is_choosing();
        if is_choosing && self.chosen.last().is_some_and(Option::is_some) {
            return Err(ProofFlaw::SecondMove);
        }
        let legal = self.walk.moves()?;
        if let Some(played) = self.walk.state.find_listed(text, &legal) {
            self.walk.make(played);
            self.moves.push(text.to_owned());
        } else {
            let named = read_move(&self.walk.state, text)?;
            self.walk.make(&named.played);
            self.moves.push(named.text);
        }
        match self.arrive()? {
            Some(_) if !is_choosing => return Err(ProofFlaw::Needless),
            Some(plies) => self.go_back(plies),
            None => {}
        }
        Ok(())
    }

    /// Opens the position, or else gives the plies in which it is known to be won.
    fn arrive(&mut self) -> Result<Option<u32>, ProofFlaw> {
        match self.walk.standing() {
            Standing::Done(plies) => return Ok(Some(plies)),
            Standing::Failed(flaw) => return Err(flaw),
            Standing::New => self.chosen.push(None),
        }
        match self.walk.open(self.memory) {
            Ok(()) => Ok(None),
            Err(Overflow::Memory) => Err(ProofFlaw::Memory),
            Err(Overflow::Positions) => Err(ProofFlaw::Positions { most: MOST_POSITIONS }),
        }
    }

    /// The file has no more to say of the last open position, so the duty must be done from there.
    fn close(&mut self) -> Result<(), ProofFlaw> {
        let chosen = self.chosen.pop().flatten();
        let plies = if self.walk.is_choosing() {
            let state = &self.walk.state;
            let player = || state.board().colour_word(state.person(state.next_seat()));
            chosen.ok_or_else(|| ProofFlaw::NoMove { player: player() })?
        } else {
            self.longest_defence()?
        };
        self.walk.close(plies);
        if !self.chosen.is_empty() {
            self.go_back(plies);
        }
        Ok(())
    }

    /// Tries every legal move, whatever the file has listed.
    fn longest_defence(&mut self) -> Result<u32, ProofFlaw> {
        let legal = self.walk.moves()?;
        if legal.is_empty() {
            return Err(ProofFlaw::NobodyWins);
        }
        let mut longest = 0;
        for played in legal.iter() {
            self.walk.make(played);
            let standing = self.walk.standing_with_reply();
            self.walk.undo();
            let flaw = match standing {
                Standing::Done(plies) => {
                    longest = longest.max(plies + 1);
                    continue;
                }
                Standing::Failed(flaw) => flaw,
                Standing::New => ProofFlaw::Unanswered,
            };
            self.moves.push(self.walk.state.name_move(played.clone())?.text);
            return Err(flaw);
        }
        Ok(longest)
    }

    /// Takes back a move to a position that is won in so many plies.
    fn go_back(&mut self, plies: u32) {
        self.walk.undo();
        self.moves.pop();
        if let Some(chosen) = self.chosen.last_mut() {
            *chosen = Some(plies + 1);
        }
    }
}
