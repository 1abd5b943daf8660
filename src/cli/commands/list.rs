//! `totike list`

use std::path::PathBuf;

use serde::Serialize;

use crate::cli::console::{Console, FAINT, bold, paragraph, width, wrap};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::files::{self, Input};
use crate::gallery::{self, Entry, SameAs};
use crate::messages::messages;
use crate::{Board, Language, Variant, text};

messages! {
    enum ListSays {
        Family { family: &'static str },
        Variants,
        OtherNames,
        SameAs { command: String },
        NoVariants,
        HowToChoose { example: String },
    }
}

/// A board and the variants of its source.
struct Listed {
    name: String,
    /// Its place in the gallery, if it has one.
    entry: Option<&'static Entry>,
    board: Board,
    variants: Vec<Variant>,
}

#[derive(Serialize)]
struct BoardRecord<'b> {
    name: &'b str,
    family: Option<&'static str>,
    title: &'b str,
    about: Vec<&'b str>,
    author: Option<&'b str>,
    players: Vec<&'b str>,
    cells: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    variants: Option<Vec<VariantRecord<'b>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_as: Option<SameAs>,
}

#[derive(Serialize)]
struct VariantRecord<'b> {
    name: &'b str,
    about: &'b str,
}

impl Listed {
    fn built_in(entry: &'static Entry) -> Outcome<Self> {
        let compilation = crate::compile(entry.source, entry.name);
        let variants = compilation.variants().to_vec();
        let board = compilation.into_board().map_err(|it| Failure::rejected(it.to_message()))?;
        Ok(Self { name: entry.name.to_owned(), entry: Some(entry), board, variants })
    }

    fn same_as(&self) -> Option<SameAs> {
        self.entry?.same_as
    }

    fn record(&self, language: Language) -> BoardRecord<'_> {
        let variants = self.variants.iter();
        let variants =
            variants.map(|it| VariantRecord { name: it.name(), about: it.about_in(language) });
        BoardRecord {
            name: &self.name,
            family: self.entry.map(|entry| entry.family),
            title: self.board.title_in(language),
            about: self.board.about_in(language).collect(),
            author: self.board.author(),
            players: self.board.player_names().collect(),
            cells: self.board.cell_names().len(),
            variants: (!self.variants.is_empty()).then(|| variants.collect()),
            same_as: self.same_as(),
        }
    }
}

pub(super) fn run(paths: &[PathBuf], console: Console) -> Outcome {
    if paths.is_empty() {
        return whole_gallery(console);
    }
    console.carry_on(files::expand(paths).into_iter().enumerate().map(|(index, path)| {
        let path = path?;
        let input = Input::open(&path)?;
        let board = input.board(console)?;
        let variants = input.variants();
        let listed = Listed { name: input.name, entry: files::built_in(&path), board, variants };
        if console.is_json {
            let record = listed.record(console.language);
            let variants = Some(record.variants.unwrap_or_default());
            return console.json(&BoardRecord { variants, ..record });
        }
        let gap = if index == 0 { "" } else { "\n" };
        console.line(format_args!("{gap}{}", in_full(&listed, console)))
    }))
}

fn whole_gallery(console: Console) -> Outcome {
    let all: Vec<Listed> =
        gallery::entries().iter().map(Listed::built_in).collect::<Outcome<_>>()?;
    if console.is_json {
        return all.iter().try_for_each(|listed| console.json(&listed.record(console.language)));
    }
    let widest = all.iter().map(|listed| listed.name.len()).max().unwrap_or(0);
    let heading = |listed: &Listed| match listed.entry {
        Some(entry) if entry.same_as.is_none() => ListSays::Family { family: entry.family },
        _ => ListSays::OtherNames,
    };
    let (boards, other_names): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.same_as().is_none());
    for group in [boards, other_names].concat().chunk_by(|one, next| heading(one) == heading(next))
    {
        console.line(bold(console.word(heading(group[0]))))?;
        for listed in group {
            let title = listed.board.title_in(console.language);
            console.line(format_args!("  {:widest$}  {title}", listed.name))?;
            if !listed.variants.is_empty() {
                console.line(variant_names(listed, &" ".repeat(widest + 6), console))?;
            }
        }
    }
    Ok(())
}

/// "variants: quick, stride"
fn variant_names(listed: &Listed, indent: &str, console: Console) -> String {
    let names: Vec<&str> = listed.variants.iter().map(Variant::name).collect();
    let line = format!("{} {}", console.word(ListSays::Variants), names.join(", "));
    format!("{indent}{FAINT}{}{FAINT:#}", wrap(line.split(' '), indent))
}

/// The title and description, and a line for each variant.
fn in_full(listed: &Listed, console: Console) -> String {
    let language = console.language;
    let mut lines = vec![bold(text::printable(listed.board.title_in(language)))];
    lines.extend(listed.board.about_in(language).map(|about| paragraph(&text::printable(about))));
    lines.push(String::new());
    let widest = listed.variants.iter().map(|variant| width(variant.name())).max().unwrap_or(0);
    for variant in &listed.variants {
        let about = text::printable(variant.about_in(language));
        let about = wrap(about.split(' '), &" ".repeat(widest + 4));
        let line = format!("  {:widest$}  {about}", text::printable(variant.name()));
        lines.push(line.trim_end().to_owned());
    }
    let last = match (listed.same_as(), listed.variants.first()) {
        (Some(same), _) => ListSays::SameAs { command: same.to_string() },
        (None, None) => ListSays::NoVariants,
        (None, Some(first)) => {
            lines.push(String::new());
            ListSays::HowToChoose { example: text::printable(first.name()) }
        }
    };
    lines.push(paragraph(&console.word(last)));
    lines.join("\n")
}
