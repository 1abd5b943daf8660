//! Plays several playtests abreast, so that all have got equally far whenever they are stopped.
//!
//! Each gets the very games that it would get alone.

use std::sync::{Mutex, PoisonError};

use super::{Row, RowName};
use crate::board::Board;
use crate::engine::TooManyMoves;
use crate::parallel;
use crate::playtest::arena::Arena;
use crate::playtest::{Progress, Running, Settings};

pub(crate) struct Entrant<'b> {
    pub name: RowName,
    pub board: &'b Board,
    pub settings: Settings,
}

/// Playtests that grow game by game, and that another thread may read at any time.
pub(crate) struct Series<'b>(Vec<(Entrant<'b>, Running<'b>)>);

/// A row whose games could not be played.
#[derive(Debug)]
pub(crate) struct Unplayed {
    pub name: String,
    pub cause: TooManyMoves,
}

#[derive(Clone, Copy)]
enum Work {
    Batch,
    SkillGame,
}

/// One row's work of one kind, in numbered pieces.
#[derive(Clone, Copy)]
struct Queue {
    row: usize,
    work: Work,
    next: u64,
    count: u64,
}

impl<'b> Series<'b> {
    /// No game is played yet.
    pub fn new(entrants: Vec<Entrant<'b>>) -> Self {
        let begin = |entrant: Entrant<'b>| {
            let running = Running::new(entrant.board, entrant.settings.clone());
            (entrant, running)
        };
        Self(entrants.into_iter().map(begin).collect())
    }

    /// No game is added while the rows are read.
    pub fn read<T>(&self, read: impl FnOnce(Vec<Row>) -> T) -> T {
        let tests: Vec<_> = self.0.iter().map(|(_, running)| running.so_far()).collect();
        let names = self.0.iter().map(|(entrant, _)| &entrant.name);
        read(names.zip(&tests).map(|(name, test)| Row { name, test }).collect())
    }

    pub fn play(&self, progress: &Progress) -> Result<(), Unplayed> {
        let all_games =
            |(entrant, _): &(Entrant, _)| entrant.settings.games + entrant.settings.skill_games;
        progress.expect(self.0.iter().map(all_games).fold(0, u64::saturating_add));
        let mut arenas = Vec::new();
        let mut queues = Vec::new();
        for (row, (Entrant { board, settings, .. }, running)) in self.0.iter().enumerate() {
            let arena = Arena::new(board, settings, progress).map_err(self.blame(row))?;
            running.begin(&arena);
            queues.push(Queue { row, work: Work::Batch, next: 0, count: arena.batches() });
            queues.push(Queue { row, work: Work::SkillGame, next: 0, count: settings.skill_games });
            arenas.push(arena);
        }

        let pieces = queues.iter().map(|queue| queue.count).fold(0, u64::saturating_add);
        let queues = Mutex::new(queues);
        let play_piece = |_| {
            let taken = take_next(&mut queues.lock().unwrap_or_else(PoisonError::into_inner));
            let Some(Queue { row, work, next: number, .. }) = taken else { return Ok(()) };
            let (_, running) = &self.0[row];
            let arena = &arenas[row];
            let tally = match work {
                Work::SkillGame => arena.skill_game(number),
                Work::Batch => arena.batch(number),
            };
            running.add(tally.map_err(self.blame(row))?, progress);
            Ok(())
        };
        parallel::try_for_each(pieces, || progress.is_stopped(), play_piece)
    }

    fn blame(&self, row: usize) -> impl Fn(TooManyMoves) -> Unplayed {
        move |cause| Unplayed { name: self.0[row].0.name.shown.clone(), cause }
    }
}

/// Takes a piece from the queue that is furthest behind, and gives that queue as it was.
fn take_next(queues: &mut [Queue]) -> Option<Queue> {
    let share = |queue: &Queue| queue.next as f64 / queue.count as f64;
    let waiting = queues.iter_mut().filter(|queue| queue.next < queue.count);
    let queue = waiting.min_by(|a, b| share(a).total_cmp(&share(b)))?;
    let taken = *queue;
    queue.next += 1;
    Some(taken)
}
