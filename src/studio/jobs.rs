//! Searches that run on their own threads, while the page asks now and then how they are going.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::game::Asked;
use super::{Refusal, Reply};
use crate::engine::State;
use crate::playtest::{Agent, Dice, Level, Opponent, Playtest, Progress, Settings};
use crate::solve::{self, Budget, Question, Report, Solver};
use crate::{Board, limits};

/// A new job stops and forgets the oldest beyond so many.
const MOST_JOBS: usize = 4;
/// A job that nobody has asked after for so long has lost its page.
const ORPHANED_AFTER: Duration = Duration::from_secs(150);

#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "task", rename_all = "lowercase")]
enum Task {
    Move {
        level: u8,
        seed: u64,
    },
    Solve,
    /// Level 0 is random play.
    Playtest {
        level: u8,
        games: u32,
        seed: u64,
    },
}

#[derive(Deserialize)]
pub(super) struct Order {
    #[serde(flatten)]
    asked: Asked,
    #[serde(flatten)]
    task: Task,
}

struct Job {
    progress: Progress,
    asked_after: Mutex<Instant>,
    /// What the page is told: `done`, and the `result` so far or an `error`.
    news: Mutex<Value>,
}

#[derive(Default)]
pub(super) struct Jobs(Mutex<BTreeMap<u64, Arc<Job>>>);

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Jobs {
    pub fn start(&self, order: Order) -> Reply<Value> {
        let job = Arc::new(Job {
            progress: Progress::default(),
            asked_after: Mutex::new(Instant::now()),
            news: Mutex::new(json!({ "done": false })),
        });
        let mut jobs = locked(&self.0);
        let id = jobs.last_key_value().map_or(1, |(last, _)| last + 1);
        jobs.insert(id, job.clone());
        if jobs.len() > MOST_JOBS {
            let oldest = jobs
                .iter()
                .min_by_key(|(id, job)| (locked(&job.news)["done"] == false, **id))
                .map(|(id, _)| *id);
            oldest.and_then(|id| jobs.remove(&id)).inspect(|job| job.progress.stop());
        }
        let work = move || {
            // The page asks until the job is done, so even a bug must end it.
            let result = panic::catch_unwind(AssertUnwindSafe(|| job.run(&order)))
                .unwrap_or_else(|_| Err(Refusal::bug()));
            let mut news = locked(&job.news);
            news["done"] = true.into();
            match result {
                Ok(result) => news["result"] = result,
                Err(refusal) => news["error"] = refusal.1.into(),
            }
        };
        std::thread::Builder::new()
            .stack_size(limits::STACK_BYTES)
            .spawn(work)
            .map_err(Refusal::unfit)?;
        Ok(json!({ "id": id }))
    }

    fn find(&self, id: u64) -> Reply<Arc<Job>> {
        locked(&self.0).get(&id).cloned().ok_or_else(|| {
            Refusal(
                StatusCode::NOT_FOUND,
                "That search is no longer running. Start it again.".to_owned(),
            )
        })
    }

    pub fn look(&self, id: u64) -> Reply<Value> {
        let job = self.find(id)?;
        *locked(&job.asked_after) = Instant::now();
        let mut news = locked(&job.news).clone();
        news["share"] = job.progress.share().into();
        Ok(news)
    }

    pub fn stop(&self, id: u64) -> Reply<Value> {
        self.find(id).map(|job| job.progress.stop()).map(|()| json!({}))
    }
}

impl Job {
    fn run(&self, Order { asked, task }: &Order) -> Reply<Value> {
        let board = asked.text.board()?;
        let game = asked.game(&board)?;
        let agent = |level| Level::new(level).map_or(Agent::Random, Agent::Computer);
        match *task {
            Task::Move { level, seed } => {
                let opponent = Opponent::new(&board).stopped_by(&self.progress);
                let moves =
                    opponent.choose(game.state(), agent(level), false, &mut Dice::new(seed, 0))?;
                Ok(
                    json!({ "move": game.state().name_line(&moves).first().map(|named| &named.text) }),
                )
            }
            Task::Solve => self.solve(game.state()),
            Task::Playtest { level, games, seed } => {
                self.playtest(&board, Settings::new(&board, &[agent(level)], games.into(), seed))
            }
        }
    }

    /// Does some work, and meanwhile keeps the news up to date.
    fn watched<T>(&self, update: impl Fn(&mut Value) + Sync, work: impl FnOnce() -> T) -> T {
        let look = || {
            update(&mut locked(&self.news));
            if locked(&self.asked_after).elapsed() > ORPHANED_AFTER {
                self.progress.stop();
            }
        };
        crate::playtest::watched(look, work)
    }

    fn budget(&self, nodes: u64) -> Budget<'_> {
        let mut budget = self.progress.budget(nodes);
        budget.threads = std::thread::available_parallelism().map_or(1, |threads| threads.get());
        budget
    }

    /// The position's value first, and then that of each move, as far as a short search gets.
    fn solve(&self, state: &State) -> Reply<Value> {
        const NODES_A_MOVE: u64 = 3_000_000;
        const MOST_MOVES: usize = 64;
        let (seat, budget, mut solver) =
            (state.next_seat(), self.budget(u64::MAX), Solver::default());
        let update = |news: &mut Value| {
            (news["nodes"], news["horizon"]) = (budget.nodes().into(), budget.horizon().into())
        };
        let report = Report::new(
            state,
            seat,
            self.watched(update, || solver.solve(state, Question::exact(seat), &budget)),
        );
        let mut result = report.to_json(true);
        (result["seat"], result["horizon"], result["moves"]) =
            (seat.index().into(), budget.horizon().into(), json!([]));
        result["winners_moves"] = report.winners_moves.map(|(_, moves)| moves).into();
        if self.progress.is_stopped() {
            return Ok(result);
        }
        let (moves, mut worths) = (state.named_moves()?, Vec::new());
        for named in moves.iter().take(MOST_MOVES).take_while(|_| !self.progress.is_stopped()) {
            locked(&self.news)["result"] = result.clone();
            let mut next = state.clone();
            next.make(&named.played);
            let answer = solver.solve(
                &next,
                Question { line: 0, ..Question::exact(seat) },
                &self.budget(NODES_A_MOVE),
            );
            let worth = Report::new(&next, seat, answer);
            if worth.answer.value != solve::Value::Unknown {
                let cell = state.board().grid().name(named.played.focus()).to_string();
                worths.push(json!({ "move": named.text, "cell": cell, "value": worth.value(), "plies": worth.answer.plies.map(|plies| plies + 1) }));
                result["moves"] = worths.clone().into();
            }
        }
        Ok(result)
    }

    fn playtest(&self, board: &Board, settings: Settings) -> Reply<Value> {
        let pool = rayon::ThreadPoolBuilder::new()
            .stack_size(limits::STACK_BYTES)
            .build()
            .map_err(Refusal::unfit)?;
        let test = self
            .watched(|_| {}, || pool.install(|| Playtest::run(board, settings, &self.progress)))?;
        let spot = |heat: &crate::sheet::Heat| json!({ "cell": board.grid().name(heat.cell).to_string(), "label": heat.label, "fill": heat.paint().to_string(), "ink": heat.paint().contrast().to_string() });
        let mut result = json!(test.to_json(crate::Language::English));
        result["maps"] = test
            .heat_maps()
            .iter()
            .map(|map| (map.name, map.heat.iter().map(spot).collect::<Value>()))
            .collect();
        result["html"] = test.to_html(crate::Language::English).into();
        Ok(result)
    }
}
