//! `totike playtest`

mod side_by_side;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::Board;
use crate::cli::args::{self, AgentName, Effort};
use crate::cli::console::{Console, bold, paragraph, rounded_seconds, width, wrap};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, Input, show};
use crate::cli::kind::FileKind;
use crate::cli::supervisor;
use crate::cli::write::{self, OutputFile};
use crate::messages::{Message, messages};
use crate::playtest::{self, Agent, Played, Playtest, Progress, Running, Settings};
use crate::text;

messages! {
    enum PlaytestSays {
        WrongSeats { players: usize, given: usize },
        StoppedEarly,
        Heading { title: String, games: Message, seed: u64, seconds: Message },
        Openings,
        Opening { opening: String, wins: u64, games: u64 },
        Wrote { path: String },
    }
}

pub(super) fn run(args: &args::Playtest, console: Console) -> Outcome {
    let path = match &args.boards[..] {
        [only] if !args.each_variant && !is_folder(only) => only,
        _ => return side_by_side::run(args, console),
    };
    let board = Input::choose(path, &args.variant)?.lasting_board(console)?;
    let settings = settings(args, board)?;
    check_report(args)?;
    let begun = Instant::now();
    let running = Arc::new(Running::new(board, settings));
    play(running.clone(), Played::on(board), &args.effort, console)?;

    let test = running.so_far();
    if !test.is_whole() {
        console.note(PlaytestSays::StoppedEarly);
    }
    let told = tell(&test, begun.elapsed(), console);
    // The report is written even if the terminal has gone.
    console.carry_on([told, write_report(args, || test.to_html(console.language), console)])
}

fn is_folder(path: &Path) -> bool {
    files::completed(path).is_dir() && files::built_in(path).is_none()
}

fn settings(args: &args::Playtest, board: &Board) -> Outcome<Settings> {
    let agents = agents(args, board)?;
    let games = args.games.unwrap_or_else(|| playtest::usual_games(board, &agents));
    let usual = Settings::new(board, &agents, games, args.seed);
    Ok(Settings { most_plies: args.max_plies.unwrap_or(usual.most_plies), ..usual })
}

/// One for each seat.
fn agents(args: &args::Playtest, board: &Board) -> Outcome<Vec<Agent>> {
    let players = board.seats().len();
    for given in [args.agent.len(), args.level.len()] {
        if given != 1 && given != players {
            return Err(Failure::unusable(PlaytestSays::WrongSeats { players, given }));
        }
    }
    let seated = args.agent.iter().cycle().zip(args.level.iter().cycle()).take(players);
    let agents = seated.map(|(name, &level)| match name {
        AgentName::Random => Agent::Random,
        AgentName::Mcts => Agent::Computer(level),
    });
    Ok(agents.collect())
}

fn play(
    running: Arc<Running<'static>>,
    played: Played,
    effort: &Effort,
    console: Console,
) -> Outcome {
    let done = |progress: &Progress| played.counted(progress.done());
    let finish =
        supervisor::on_all_cores(console, effort, done, move |progress| running.play(progress))?;
    finish.result.transpose().map(drop).map_err(Failure::past_limit)
}

/// Before any game is played.
fn check_report(args: &args::Playtest) -> Outcome {
    args.report.as_ref().map_or(Ok(()), |path| write::check(path, FileKind::Report))
}

fn write_report(args: &args::Playtest, html: impl FnOnce() -> String, console: Console) -> Outcome {
    let Some(path) = &args.report else { return Ok(()) };
    write::all(&[OutputFile::new(path, FileKind::Report, html())])?;
    console.note(PlaytestSays::Wrote { path: show(path) });
    Ok(())
}

fn tell(test: &Playtest, time: Duration, console: Console) -> Outcome {
    if console.is_json {
        let mut record = json!(test.to_json(console.language));
        record["seconds"] = rounded_seconds(time).into();
        return console.json(&record);
    }
    let games = test.tally.results().games();
    let mut parts = vec![console.word(PlaytestSays::Heading {
        title: bold(text::printable(test.board.title())),
        games: test.games(games),
        seed: test.settings.seed,
        seconds: Message::decimal(time.as_secs_f64(), 1),
    })];
    if games > 0 {
        parts.push(outcomes(test, console));
        parts.push(figures(test, console));
    }
    let verdict = test.verdict().into_iter().map(|sentence| paragraph(&console.word(sentence)));
    parts.push(verdict.collect::<Vec<_>>().join("\n"));
    console.line(parts.join("\n\n"))
}

fn outcomes(test: &Playtest, console: Console) -> String {
    let rows: Vec<_> =
        test.outcomes().into_iter().map(|(label, share)| (console.word(label), share)).collect();
    let widest = rows.iter().map(|(label, _)| width(label)).max().unwrap_or(0);
    let lines = rows.iter().map(|(label, share)| {
        let range = console.word(share.range());
        format!("  {label:widest$} {:>7}  {share:>4}  ({range})", share.count)
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Holds words together while a line is wrapped.
const NO_BREAK: &str = "\u{A0}";

fn figures(test: &Playtest, console: Console) -> String {
    let worded = |(label, figure)| (console.word(label), console.word(figure));
    let mut rows: Vec<(String, String)> = test.figures().into_iter().map(worded).collect();
    let openings_label = console.word(PlaytestSays::Openings);
    let labels = rows.iter().map(|(label, _)| label).chain([&openings_label]);
    let widest = labels.map(|label| width(label)).max().unwrap_or(0);
    if let Some(openings) = openings(test, console) {
        rows.push((openings_label, openings));
    }
    let indent = " ".repeat(widest + 3);
    let lines = rows
        .iter()
        .map(|(label, figure)| format!("  {label:widest$} {}", wrap(figure.split(' '), &indent)));
    lines.collect::<Vec<_>>().join("\n").replace(NO_BREAK, " ")
}

/// The best ones, in counts, since many an opening is played too seldom for a percentage.
fn openings(test: &Playtest, console: Console) -> Option<String> {
    const SHOWN: usize = 8;
    let mut openings = Vec::new();
    for (named, results) in test.ranked_openings().into_iter().take(SHOWN) {
        let opening = PlaytestSays::Opening {
            opening: named.text.clone(),
            wins: results.wins[test.first_player.index()],
            games: results.games(),
        };
        openings.push(console.word(opening).replace(' ', NO_BREAK));
    }
    if openings.is_empty() {
        return None;
    }
    Some(format!("{}: {}", console.word(test.first_players_wins()), openings.join(", ")))
}
