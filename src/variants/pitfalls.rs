//! Variants that are legal, but hardly mean what their author meant.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{apply, subjects};
use crate::diagnostic::{Code, Diagnostic, Span, did_you_mean};
use crate::messages::{Language, Message, messages};
use crate::syntax::tree::{Change, Condition, Rule, Spanned, Statement, Subject, Variant};
use crate::text::{self, fold};

messages! {
    enum Pitfall {
        LostDefault { rule: &'static str },
        LostDefaultHelp { rule: &'static str },
        LostPlayersHelp,
        OneLanguage { changed: Message, kept: Message },
        OneLanguageHelp { kept: Message },
        Stranger { name: Message },
        StrangerHelp,
        OnlyInBlock { player: Message },
        OnlyInBlockHelp { player: Message },
    }
}

const DEFAULT_PLAYERS: [&str; 2] = ["light", "dark"];
/// A guess compares a name with each known one, so both are limited.
const MOST_GUESSES: usize = 8;
const MOST_COMPARED: usize = 1000;

/// What the board and its variants say between them, outside the players' blocks.
#[derive(Debug, Default)]
pub(super) struct Stock {
    /// How many statements each subject has.
    counts: FxHashMap<Subject, usize>,
    /// Folded and sorted, like the next three.
    players: Vec<String>,
    regions: Vec<String>,
    kinds: Vec<String>,
    /// All that `colour` can name.
    paintable: Vec<String>,
}

impl Stock {
    pub fn new(board: &[Spanned<Statement>], variants: &[Spanned<Variant>]) -> Self {
        let mut stock = Self::default();
        let in_variants = variants.iter().flat_map(|variant| variant.value.statements());
        board.iter().chain(in_variants).for_each(|statement| stock.add(&statement.value));

        let names_players = board.iter().any(|it| matches!(it.value, Statement::Players(_)));
        let mut changes = variants.iter().flat_map(|variant| &variant.value.changes);
        if !names_players || changes.any(|it| matches!(it.value, Change::Without(Subject::Players)))
        {
            stock.players.extend(DEFAULT_PLAYERS.map(str::to_owned));
        }
        stock.paintable.extend(stock.players.iter().chain(&stock.regions).cloned());
        for names in
            [&mut stock.players, &mut stock.regions, &mut stock.kinds, &mut stock.paintable]
        {
            names.sort_unstable();
            names.dedup();
        }
        stock
    }

    fn add(&mut self, statement: &Statement) {
        for subject in subjects::of(statement) {
            *self.counts.entry(subject).or_default() += 1;
        }
        match statement {
            Statement::Players(all) => {
                self.players.extend(all.iter().map(|it| fold(&it.name.value)))
            }
            Statement::Neutrals(all) => {
                self.paintable.extend(all.iter().map(|it| fold(&it.name.value)))
            }
            Statement::Player { name, rules } => {
                self.players.push(fold(&name.value));
                for rule in rules {
                    if let Rule::Region(name, _) = &rule.value {
                        self.regions.push(fold(&name.value));
                    }
                }
            }
            Statement::Kind { member, .. } => self.kinds.push(fold(&member.name.value)),
            Statement::Region(name, _) => self.regions.push(fold(&name.value)),
            Statement::Colour { name, .. } => self.paintable.push(fold(&name.value)),
            _ => {}
        }
    }
}

/// The warnings about a choice of variants.
pub(super) fn find(
    board: &[Spanned<Statement>],
    chosen: &[&Variant],
    stock: &Stock,
) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let mut stale: Vec<(Subject, Diagnostic)> = Vec::new();
    let mut statements = board.to_vec();
    for variant in chosen {
        found.extend(lost_defaults(&statements, variant));
        found.extend(strangers(variant, stock));
        // A later variant may bring the text up to date.
        let replaced = apply::replaced_by(variant);
        stale.retain(|(subject, _)| !replaced.contains(subject));
        stale.extend(stale_texts(&statements, variant));
        apply::remove(&mut statements, &replaced);
        found.extend(only_in_blocks(&statements, variant, stock));
        statements.extend(variant.statements().cloned());
    }
    found.extend(stale.into_iter().map(|(_, warning)| warning));
    found
}

/// What a board has until it says anything of that kind.
#[derive(Clone, Copy)]
enum Fallback {
    Goal,
    Move,
    Players,
}

impl Fallback {
    fn written(self) -> &'static str {
        match self {
            Self::Goal => "win when line 4",
            Self::Move => "move roll",
            Self::Players => "players light, dark",
        }
    }

    fn subject(self) -> Subject {
        match self {
            Self::Goal => Subject::Win,
            Self::Move => Subject::Move("roll"),
            Self::Players => Subject::Players,
        }
    }

    fn gives_way_to(self, statement: &Statement) -> bool {
        let mut rules = rules_in(statement);
        match self {
            Self::Goal => rules.any(|rule| matches!(rule, Rule::Goal { .. } | Rule::Score { .. })),
            Self::Move => rules.any(|rule| matches!(rule, Rule::Move(_))),
            Self::Players => matches!(statement, Statement::Players(_)),
        }
    }

    /// Whether the statement says it again, or something that takes it in.
    fn is_kept_by(self, statement: &Statement) -> bool {
        match (self, statement) {
            (Self::Goal, Statement::Rule(Rule::Goal { wins: true, conditions })) => matches!(
                conditions.as_slice(),
                [Spanned { value: Condition::Line { length, exactly: false, along }, .. }]
                    if length.value <= 4 && along.is_empty()
            ),
            (Self::Move, _) => subjects::of(statement).contains(&self.subject()),
            (Self::Players, Statement::Players(all)) => DEFAULT_PLAYERS
                .iter()
                .all(|name| all.iter().any(|it| fold(&it.name.value) == *name)),
            _ => false,
        }
    }
}

fn rules_in(statement: &Statement) -> impl Iterator<Item = &Rule> {
    let (common, own) = match statement {
        Statement::Rule(rule) => (Some(rule), &[][..]),
        Statement::Player { rules, .. } | Statement::Kind { rules, .. } => (None, rules.as_slice()),
        _ => (None, &[][..]),
    };
    common.into_iter().chain(own.iter().map(|rule| &rule.value))
}

/// `also` promises to take nothing away, but a default yields to it as to any statement.
fn lost_defaults(before: &[Spanned<Statement>], variant: &Variant) -> Vec<Diagnostic> {
    let lost = |default: Fallback| {
        let is_meant = |change: &Spanned<Change>| match &change.value {
            Change::Replace(statement) => default.gives_way_to(&statement.value),
            Change::Also(statement) => default.is_kept_by(&statement.value),
            Change::Without(subject) => *subject == default.subject(),
        };
        if variant.changes.iter().any(is_meant)
            || before.iter().any(|statement| default.gives_way_to(&statement.value))
        {
            return None;
        }
        let culprit = variant.changes.iter().find(
            |change| matches!(&change.value, Change::Also(it) if default.gives_way_to(&it.value)),
        )?;
        let rule = default.written();
        let help = match default {
            Fallback::Goal | Fallback::Move => Pitfall::LostDefaultHelp { rule },
            Fallback::Players => Pitfall::LostPlayersHelp,
        };
        Some(
            Diagnostic::new(Code::LostDefault, Pitfall::LostDefault { rule }, help)
                .at(culprit.span),
        )
    };
    [Fallback::Goal, Fallback::Move, Fallback::Players].into_iter().filter_map(lost).collect()
}

/// Each text that the variant leaves as it was, though it changes it in another language.
fn stale_texts(before: &[Spanned<Statement>], variant: &Variant) -> Vec<(Subject, Diagnostic)> {
    let english = Language::English.code();
    let said: FxHashSet<Subject> = before.iter().flat_map(|it| subjects::of(&it.value)).collect();
    let mut touched = FxHashSet::default();
    let mut changed: FxHashMap<Subject, Span> = FxHashMap::default();
    for change in &variant.changes {
        let (subjects, shows) = match &change.value {
            Change::Replace(it) | Change::Also(it) => (subjects::of(&it.value), true),
            // A translation that is taken away falls back on the plain text.
            Change::Without(subject) => {
                let is_plain = [Subject::Title(english), Subject::About(english)].contains(subject);
                (vec![subject.clone()], is_plain && said.contains(subject))
            }
        };
        for subject in subjects {
            if shows {
                changed.entry(subject.clone()).or_insert(change.span);
            }
            touched.insert(subject);
        }
    }

    let mut stale = Vec::new();
    let codes = Language::ALL.map(Language::code);
    for (word, subject) in [("board", Subject::Title as fn(_) -> _), ("about", Subject::About)] {
        let written = |code: &str| {
            Message::quoted(if code == english {
                word.to_owned()
            } else {
                format!("{word} {code}")
            })
        };
        let change = codes.iter().find_map(|&code| Some((code, *changed.get(&subject(code))?)));
        let Some((its_code, span)) = change else { continue };
        for code in codes {
            if said.contains(&subject(code)) && !touched.contains(&subject(code)) {
                let cause =
                    Pitfall::OneLanguage { changed: written(its_code), kept: written(code) };
                let help = Pitfall::OneLanguageHelp { kept: written(code) };
                stale.push((
                    subject(code),
                    Diagnostic::new(Code::OneLanguage, cause, help).at(span),
                ));
            }
        }
    }
    stale
}

fn removals(variant: &Variant) -> impl Iterator<Item = (&Subject, Span)> {
    variant.changes.iter().filter_map(|change| match &change.value {
        Change::Without(subject) => Some((subject, change.span)),
        Change::Replace(_) | Change::Also(_) => None,
    })
}

/// Each `without` with a name that nothing in the whole source has.
fn strangers(variant: &Variant, stock: &Stock) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (subject, span) in removals(variant) {
        let (word, name, known) = match subject {
            Subject::Player(name) => ("player", name, &stock.players),
            Subject::Region(name) => ("region", name, &stock.regions),
            Subject::Kind(name) => ("kind", name, &stock.kinds),
            Subject::Colour(name) => ("colour", name, &stock.paintable),
            _ => continue,
        };
        if known.binary_search(name).is_ok() {
            continue;
        }
        let compared = if found.len() < MOST_GUESSES { MOST_COMPARED } else { 0 };
        let guess = text::nearest(name, known.iter().take(compared));
        let cause = Pitfall::Stranger { name: Message::quoted(format!("{word} {name}")) };
        let help = did_you_mean(guess).then(Pitfall::StrangerHelp);
        let warning = Diagnostic::new(Code::NoEffect, cause, help).at(span);
        found.push(match guess {
            Some(guess) => warning.mended_by(format!("without {word} {guess}")),
            None => warning,
        });
    }
    found
}

/// Each `without` of a rule that stands nowhere but in a block, where it cannot reach.
fn only_in_blocks(
    kept: &[Spanned<Statement>],
    variant: &Variant,
    stock: &Stock,
) -> Vec<Diagnostic> {
    let mut owners: FxHashMap<Subject, (&str, &str)> = FxHashMap::default();
    for statement in kept {
        let (word, name, rules) = match &statement.value {
            Statement::Player { name, rules } => ("player", name, rules),
            Statement::Kind { member, rules } => ("kind", &member.name, rules),
            _ => continue,
        };
        for subject in rules.iter().filter_map(|rule| subjects::of_rule(&rule.value)) {
            owners.entry(subject).or_insert((word, &name.value));
        }
    }
    // Those that stand elsewhere, outside any block, are what the `without` is for.
    owners.retain(|subject, _| {
        let own = variant.statements().filter(|it| subjects::of(&it.value).contains(subject));
        stock.counts.get(subject).is_none_or(|&all| all == own.count())
    });
    let warning = |(subject, span): (&Subject, Span)| {
        let (word, name) = owners.get(subject)?;
        let player = Message::quoted(format!("{word} {name}"));
        let cause = Pitfall::OnlyInBlock { player: player.clone() };
        Some(Diagnostic::new(Code::NoEffect, cause, Pitfall::OnlyInBlockHelp { player }).at(span))
    };
    removals(variant).filter_map(warning).collect()
}
