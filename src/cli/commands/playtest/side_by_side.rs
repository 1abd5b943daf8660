//! `totike playtest` of several boards or variants.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;

use super::PlaytestSays;
use crate::cli::args;
use crate::cli::console::{Console, FAINT, bold, paragraph, rounded_seconds, width};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, Input};
use crate::cli::supervisor;
use crate::messages::{Message, messages};
use crate::playtest::{Comparison, Entrant, Entry, Progress, RowName, Series, Table};
use crate::text;

messages! {
    enum ComparisonSays {
        Heading { count: usize, games: Message, seed: u64, seconds: Message },
        Unplayed { name: String, cause: Message },
    }
}

/// A board with mistakes gets no row, and the others are played all the same.
pub(super) fn run(args: &args::Playtest, console: Console) -> Outcome {
    let paths = args.boards.iter().flat_map(|path: &PathBuf| {
        if super::is_folder(path) {
            files::expand(std::slice::from_ref(path))
        } else {
            vec![Ok(path.clone())]
        }
    });
    let inputs: Vec<Input> =
        files::inputs(paths.collect(), &args.variant, args.each_variant).collect::<Outcome<_>>()?;
    super::check_report(args)?;
    let mut entrants = Vec::new();
    let mut outcomes = Vec::new();
    for (input, name) in inputs.iter().zip(row_names(&inputs)) {
        match input.lasting_board(console) {
            Ok(board) => {
                let settings =
                    super::settings(args, board).map_err(|failure| blamed(&name.shown, failure))?;
                entrants.push(Entrant { name, board, settings });
            }
            Err(failure) => outcomes.push(Err(failure)),
        }
    }
    if entrants.is_empty() {
        return console.carry_on(outcomes);
    }

    let begun = Instant::now();
    let series = Arc::new(Series::new(entrants));
    play(series.clone(), args, console)?;
    series.read(|rows| {
        let comparison = Comparison::new(rows);
        if !comparison.is_whole() {
            console.note(PlaytestSays::StoppedEarly);
        }
        outcomes.push(tell(&comparison, begun.elapsed(), console));
        outcomes.push(super::write_report(args, || comparison.to_html(console.language), console));
    });
    console.carry_on(outcomes)
}

/// A file goes by its short name, unless another has that too.
fn row_names(inputs: &[Input]) -> Vec<RowName> {
    let stem = |input: &Input| files::stem(Path::new(&input.label));
    let choice = |input: &Input| {
        let has_namesake =
            inputs.iter().any(|other| other.label != input.label && stem(other) == stem(input));
        (if has_namesake { input.label.clone() } else { stem(input) }, input.chosen.clone())
    };
    let names = RowName::of_all(inputs.iter().map(choice)).into_iter();
    names.zip(inputs).map(|(name, input)| RowName { board: input.label.clone(), ..name }).collect()
}

fn blamed(name: &str, failure: Failure) -> Failure {
    let named = |cause| ComparisonSays::Unplayed { name: name.to_owned(), cause }.into();
    Failure { message: failure.message.map(named), ..failure }
}

fn play(series: Arc<Series<'static>>, args: &args::Playtest, console: Console) -> Outcome {
    let played = series.read(|rows| Comparison::unjudged(rows).played());
    let done = |progress: &Progress| played.counted(progress.done());
    let finish = supervisor::on_all_cores(console, &args.effort, done, move |progress| {
        series.play(progress)
    })?;
    let ended = finish.result.transpose().map(drop);
    ended.map_err(|unplayed| blamed(&unplayed.name, Failure::past_limit(unplayed.cause)))
}

fn tell(comparison: &Comparison, time: Duration, console: Console) -> Outcome {
    if console.is_json {
        let mut record = json!(comparison.to_json(console.language));
        record["seconds"] = rounded_seconds(time).into();
        return console.json(&record);
    }
    let heading = console.word(ComparisonSays::Heading {
        count: comparison.rows.len(),
        games: comparison.played().counted(comparison.games()),
        seed: comparison.seed(),
        seconds: Message::decimal(time.as_secs_f64(), 1),
    });
    let table = comparison.table();
    let sentences = |sentences: &[Message]| {
        let wrapped = sentences
            .iter()
            .map(|sentence| paragraph(&text::printable(&console.word(sentence.clone()))));
        wrapped.collect::<Vec<_>>().join("\n")
    };
    let notes = format!("{FAINT}{}{FAINT:#}", sentences(&table.notes));
    console.line(
        [heading, drawn(&table, console), sentences(&comparison.verdict()), notes].join("\n\n"),
    )
}

/// Words stand to the left, and figures to the right, with a column of their own for the marks.
fn drawn(table: &Table, console: Console) -> String {
    let word = |message: &Message| text::printable(&console.word(message.clone()));
    let names = std::iter::once(String::new())
        .chain(table.rows.iter().map(|(name, _)| text::printable(name)));
    let mut lines = padded(names.collect(), false);
    for (place, column) in table.columns.iter().enumerate() {
        let entries = || table.rows.iter().map(|(_, entries)| &entries[place]);
        let figures =
            std::iter::once(word(&column.label)).chain(entries().map(|entry| word(&entry.figure)));
        let marks = std::iter::once("").chain(entries().map(Entry::mark));
        let figures = padded(figures.collect(), column.name != "fairness");
        for ((line, figure), mark) in lines.iter_mut().zip(figures).zip(marks) {
            *line += &format!(" {figure} {mark:1}");
        }
    }
    let mut lines: Vec<String> = lines.iter().map(|line| line.trim_end().to_owned()).collect();
    lines[0] = bold(&lines[0]);
    lines.join("\n")
}

fn padded(texts: Vec<String>, is_flush_right: bool) -> Vec<String> {
    let widest = texts.iter().map(|text| width(text)).max().unwrap_or(0);
    let pad = |text: String| {
        if is_flush_right { format!("{text:>widest$}") } else { format!("{text:widest$}") }
    };
    texts.into_iter().map(pad).collect()
}
