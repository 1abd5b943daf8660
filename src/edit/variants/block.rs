//! Writing inside a variant's block.

use super::{Target, plain};
use crate::diagnostic::Span;
use crate::edit::document::Document;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::syntax::tree::{Change, Spanned, Statement, Subject, Variant};
use crate::text::fold;
use crate::variants::{Family, subjects};

/// What some statements say, in their order.
struct Said(Vec<(Subject, String)>);

impl Said {
    fn by(text: &str, statements: &[Spanned<Statement>]) -> Self {
        let lines = statements.iter().flat_map(|statement| plain::lines(text, statement));
        Self(lines.filter_map(|(subject, line)| Some((subject?, line))).collect())
    }

    fn on(&self, subject: &Subject) -> Vec<&str> {
        self.0.iter().filter(|(its, _)| its == subject).map(|(_, line)| line.as_str()).collect()
    }

    fn effects(&self) -> Vec<&(Subject, String)> {
        self.0.iter().filter(|(subject, _)| matches!(subject, Subject::Effect(_))).collect()
    }
}

fn subjects_of(change: &Change) -> Vec<Subject> {
    match change {
        Change::Replace(statement) | Change::Also(statement) => subjects::of(&statement.value),
        Change::Without(subject) => vec![subject.clone()],
    }
}

/// The fewest lines by which a variant gets from what it inherits to what is wanted.
fn changes(subject: &Subject, inherited: &[&str], wanted: &[&str]) -> Vec<String> {
    match wanted.strip_prefix(inherited) {
        Some(more) if !inherited.is_empty() => {
            more.iter().map(|line| format!("also {line}")).collect()
        }
        None if wanted.is_empty() => vec![format!("without {}", plain::topic(subject))],
        _ => wanted.iter().map(|&line| line.to_owned()).collect(),
    }
}

/// The source in which the last of the chosen variants makes the choice say what `wanted` says.
pub(super) fn written_back(target: Target, wanted: &Document) -> Edited {
    let Some((name, earlier)) = target.chosen.split_last() else { return Err(EditRefusal::Gone) };
    let family = Family::parse(target.source);
    let said_by = |names: &[String]| {
        let choice = family.choose(names).map_err(|_| EditRefusal::Gone)?;
        Ok(Said::by(target.source, &family.statements(&choice)))
    };
    let now = said_by(target.chosen)?;
    let mut inherited = said_by(earlier)?;
    inherited.0.retain(|(subject, _)| *subject != Subject::Claim);
    let wanted = Said::by(wanted.text, &wanted.statements);

    let document = Document::new(target.source);
    let variant = document.variant(name).ok_or(EditRefusal::Gone)?;
    let all = wanted.0.iter().chain(&now.0).map(|(subject, _)| subject.clone());
    let mut touched: Vec<Subject> =
        all.filter(|subject| now.on(subject) != wanted.on(subject)).collect();
    if touched.contains(&Subject::Claim) && !earlier.is_empty() {
        return Err(EditRefusal::SeveralVariants);
    }
    // One `print` may speak of several settings, and is rewritten whole.
    for change in &variant.value.changes {
        let its = subjects_of(&change.value);
        if its.iter().any(|subject| touched.contains(subject)) {
            touched.extend(its);
        }
    }
    let mut topics: Vec<(Subject, Vec<String>)> = Vec::new();
    for subject in touched {
        if topics.iter().all(|(known, _)| *known != subject) {
            let lines = changes(&subject, &inherited.on(&subject), &wanted.on(&subject));
            topics.push((subject, lines));
        }
    }
    let source = document.with_topics(name, topics);
    with_effects_in_order(Target { source: &source, ..target }, &inherited, &wanted)
}

/// What a variant adds runs after what it has left. Where that puts its effects out of order, it
/// says them all.
fn with_effects_in_order(target: Target, inherited: &Said, wanted: &Said) -> Edited {
    let name = target.chosen.last().ok_or(EditRefusal::Gone)?;
    let family = Family::parse(target.source);
    let choice = family.choose(target.chosen).map_err(|_| EditRefusal::Gone)?;
    if Said::by(target.source, &family.statements(&choice)).effects() == wanted.effects() {
        return Ok(target.source.to_owned());
    }
    let mut topics: Vec<(Subject, Vec<String>)> = Vec::new();
    for (subject, _) in inherited.effects().into_iter().chain(wanted.effects()) {
        if topics.iter().all(|(known, _)| known != subject) {
            let is_gone = wanted.on(subject).is_empty();
            let without = is_gone.then(|| format!("without {}", plain::topic(subject)));
            topics.push((subject.clone(), Vec::from_iter(without)));
        }
    }
    let cleared = Document::new(target.source).with_topics(name, topics);
    let lines: Vec<&str> = wanted.effects().into_iter().map(|(_, line)| line.as_str()).collect();
    Ok(Document::new(&cleared).with_last_lines(name, &indented(&lines.join("\n"))))
}

fn indented(lines: &str) -> String {
    let set_in = |line: &str| if line.is_empty() { String::new() } else { format!("  {line}") };
    lines.lines().map(set_in).collect::<Vec<_>>().join("\n")
}

impl Document<'_> {
    pub(in crate::edit) fn variants(&self) -> impl Iterator<Item = Spanned<&Variant>> {
        self.statements.iter().filter_map(|statement| match &statement.value {
            Statement::Variant(variant) => Some(Spanned::new(variant, statement.span)),
            _ => None,
        })
    }

    pub(in crate::edit) fn variant(&self, name: &str) -> Option<Spanned<&Variant>> {
        self.variants().find(|variant| fold(&variant.value.name.value) == fold(name))
    }

    /// With new lines in place of all that a variant says on some subjects. A line that stays as
    /// it is keeps its place and its comments.
    pub(in crate::edit) fn with_topics(
        &self,
        name: &str,
        topics: Vec<(Subject, Vec<String>)>,
    ) -> String {
        let Some(variant) = self.variant(name) else { return self.text.to_owned() };
        let mut rewrites: Vec<(Span, String)> = Vec::new();
        let mut appended: Vec<String> = Vec::new();
        for (subject, mut lines) in topics {
            let is_on_it =
                |change: &&Spanned<Change>| subjects_of(&change.value).first() == Some(&subject);
            let old: Vec<Span> =
                variant.value.changes.iter().filter(is_on_it).map(|change| change.span).collect();
            appended.extend(lines.drain(old.len().min(lines.len())..));
            lines.resize(old.len(), String::new());
            for (span, line) in old.into_iter().zip(lines) {
                if plain::bare(self.text, span) != line {
                    rewrites.push((span, indented(&line).trim_start().to_owned()));
                }
            }
        }
        rewrites.sort_unstable();
        let text = self.rewrite(rewrites);
        if appended.is_empty() {
            return text;
        }
        Document::new(&text).with_last_lines(name, &indented(&appended.join("\n")))
    }

    fn with_last_lines(&self, name: &str, lines: &str) -> String {
        let Some(variant) = self.variant(name) else { return self.text.to_owned() };
        let brace = variant.span.start + self.written(variant.span).rfind('}').unwrap_or_default();
        let before = self.text[..brace].trim_end_matches([' ', '\t']);
        let opening = if before.ends_with(['\n', '\r']) { "" } else { "\n" };
        format!("{before}{opening}{lines}\n{}", &self.text[brace..])
    }
}
