//! `totike playtest`

use std::sync::Arc;
use std::time::Instant;

use super::args::{AgentName, Playtest as Args};
use super::files::{Input, show};
use super::kind::Kind;
use super::output::{self, BOLD};
use super::write::{self, Output};
use super::{Outcome, inspect, long};
use crate::messages::{Language, Message};
use crate::playtest::{self, Agent, Playtest, Progress, Running, Settings};
use crate::text::{self, counted};

pub(super) fn run(args: &Args, json: bool) -> Outcome {
    let board = Input::open(&args.board)?.lasting_board()?;
    let seats = board.seats().len();
    if let Some(given) =
        [args.agent.len(), args.level.len()].into_iter().find(|&given| given != 1 && given != seats)
    {
        let players = counted(seats, "player");
        return Err(output::unusable(format!(
            "this board has {players}, not {given}: give one agent or level for all, or one each"
        )));
    }
    let seated = args.agent.iter().cycle().zip(args.level.iter().cycle()).take(seats);
    let agents: Vec<Agent> = seated
        .map(
            |(&name, &level)| {
                if name == AgentName::Random { Agent::Random } else { Agent::Computer(level) }
            },
        )
        .collect();
    if let Some(path) = &args.report {
        write::check(path, Kind::Report)?;
    }
    let begun = Instant::now();
    let games = args.games.unwrap_or_else(|| playtest::usual_games(board, &agents));
    let mut settings = Settings::new(board, &agents, games, args.seed);
    settings.most_plies = args.max_plies.unwrap_or(settings.most_plies);
    let running = Arc::new(Running::new(board, settings));
    let language = Language::English;
    let kind = playtest::Played::on(board);
    let words = |progress: &Progress| kind.counted(progress.done()).word(language);
    let shared = running.clone();
    let (played, _) =
        long::on_all_cores(&args.effort, words, move |progress| shared.play(progress))?;
    played.transpose().map_err(inspect::too_large)?;

    let test = running.so_far();
    let seconds = begun.elapsed().as_secs_f64();
    if test.tally.results().games() < games || test.tally.skill.games() < test.settings.skill_games
    {
        output::note("Stopped early: these figures are from the games that were over by then.");
    }
    let told = if json {
        let mut report = serde_json::json!(test.to_json(language));
        report["seconds"] = ((seconds * 1e6).round() / 1e6).into();
        output::json(&report)
    } else {
        output::line(in_words(&test, seconds, language))
    };
    // The report is written even if the terminal has gone.
    if let Some(path) = &args.report {
        write::all(&[Output::new(path, Kind::Report, test.to_html(language))])?;
        output::note(format_args!("wrote {}", show(path)));
    }
    told
}

fn in_words(test: &Playtest, seconds: f64, language: Language) -> String {
    const OPENINGS_SHOWN: usize = 8;
    let word = |message: Message| message.word(language);
    let verdict: Vec<String> = test.verdict().into_iter().map(word).collect();
    let title = text::printable(test.board.title());
    let games = word(test.games(test.tally.results().games()));
    let mut lines = vec![format!(
        "{BOLD}{title}{BOLD:#}: {games}, seed {}, {seconds:.1} s\n",
        test.settings.seed
    )];
    if test.tally.results().games() == 0 {
        return [lines, verdict].concat().join("\n");
    }
    let outcomes: Vec<_> =
        test.outcomes().into_iter().map(|(label, share)| (word(label), share)).collect();
    let width = outcomes.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    lines.extend(outcomes.iter().map(|(label, share)| {
        format!("  {label:width$} {:>7}  {share:>4}  ({})", share.count, word(share.range()))
    }));
    lines.push(String::new());

    // Counts, since many an opening is played too seldom for a percentage.
    let mut worths = Vec::new();
    for (named, results) in test.ranked_openings().into_iter().take(OPENINGS_SHOWN) {
        let wins = results.wins[test.first_player.index()];
        worths.push(format!("{}\u{A0}{wins}\u{A0}of\u{A0}{}", named.text, results.games()));
    }
    let openings = (!worths.is_empty()).then(|| {
        (
            "openings".to_owned(),
            format!("{}: {}", word(test.first_players_wins()), worths.join(", ")),
        )
    });
    let figure = |(label, figure): (String, String)| {
        format!("  {label:9}{}", output::wrap(figure.split(' '), &" ".repeat(11)))
    };
    lines.extend(
        test.figures()
            .into_iter()
            .map(|(label, figure)| (word(label), word(figure)))
            .chain(openings)
            .map(figure)
            .map(|line| line.replace('\u{A0}', " ")),
    );
    lines.push(String::new());
    lines.extend(verdict.iter().map(|sentence| output::wrap(sentence.split(' '), "")));
    lines.join("\n")
}
