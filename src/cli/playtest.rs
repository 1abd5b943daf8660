//! `totike playtest`

use std::time::Instant;

use super::args::{AgentName, Playtest as Args};
use super::files::{self, Input, show};
use super::output::{self, BOLD};
use super::{Outcome, inspect, long};
use crate::playtest::{Agent, Opponent, Playtest, Settings};
use crate::text::{self, counted};

pub(super) fn run(args: &Args, json: bool) -> Outcome {
    let board = Input::open(&args.board)?.board()?;
    let seats = board.seats().len();
    if let Some(given) = [args.agent.len(), args.level.len()].into_iter().find(|&given| given != 1 && given != seats) {
        let players = counted(seats, "player");
        return Err(output::unusable(format!(
            "this board has {players}, not {given}: give one agent or level for all, or one each"
        )));
    }
    let seated = args.agent.iter().cycle().zip(args.level.iter().cycle()).take(seats);
    let agents: Vec<Agent> = seated
        .map(|(&name, &level)| if name == AgentName::Random { Agent::Random } else { Agent::Computer(level) })
        .collect();
    let begun = Instant::now();
    let is_cheap = || agents.iter().all(|&agent| agent == Agent::Random) || Opponent::new(&board).is_fast();
    let mut settings =
        Settings::new(&board, &agents, args.games.unwrap_or_else(|| if is_cheap() { 1000 } else { 100 }), args.seed);
    settings.most_plies = args.max_plies.unwrap_or(settings.most_plies);
    let words = |progress: &crate::playtest::Progress| counted(progress.done(), "game");
    let (test, was_stopped) =
        long::on_all_cores(&args.effort, words, |progress| Playtest::run(&board, settings, progress))?;
    let (test, seconds) = (test.map_err(inspect::too_large)?, begun.elapsed().as_secs_f64());
    if was_stopped {
        output::note("Stopped early: these figures are from the games that were over by then.");
    }
    if json {
        let mut report = test.to_json();
        report["seconds"] = ((seconds * 1e6).round() / 1e6).into();
        output::json(&report)?;
    } else {
        output::line(in_words(&test, seconds))?;
    }
    let Some(path) = &args.report else { return Ok(()) };
    files::write_all(&[(path.clone(), test.to_html().into_bytes())])?;
    output::note(format_args!("wrote {}", show(path)));
    Ok(())
}

fn in_words(test: &Playtest, seconds: f64) -> String {
    const OPENINGS_SHOWN: usize = 8;
    let (title, games) = (text::printable(test.board.title()), counted(test.tally.results().games(), "game"));
    let mut lines = vec![format!("{BOLD}{title}{BOLD:#}: {games}, seed {}, {seconds:.1} s\n", test.settings.seed)];
    if test.tally.results().games() == 0 {
        return [lines, test.verdict()].concat().join("\n");
    }
    let outcomes = test.outcomes();
    let width = outcomes.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    lines.extend(
        outcomes
            .iter()
            .map(|(label, share)| format!("  {label:width$} {:>7}  {share:>4}  ({})", share.count, share.range())),
    );
    lines.push(String::new());

    let seat = test.first_player();
    let openings = test.ranked_openings().into_iter().take(OPENINGS_SHOWN);
    let worths =
        openings.map(|(named, results)| format!("{}\u{A0}{}", named.text, results.of_all(results.wins[seat.index()])));
    let openings = ("openings", format!("won after {}", worths.collect::<Vec<_>>().join(", ")));
    let figure =
        |(label, figure): (&str, String)| format!("  {label:9}{}", output::wrap(figure.split(' '), &" ".repeat(11)));
    lines.extend(test.figures().into_iter().chain([openings]).map(figure).map(|line| line.replace('\u{A0}', " ")));
    lines.push(String::new());
    lines.extend(test.verdict().iter().map(|sentence| output::wrap(sentence.split(' '), "")));
    lines.join("\n")
}
