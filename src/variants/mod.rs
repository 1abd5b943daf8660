//! Variants, as a pass from tree to tree: the compiler only ever sees one plain board.

mod apply;
mod file_names;
mod pitfalls;
pub(crate) mod subjects;
#[cfg(test)]
mod tests;
mod writing;

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

pub(crate) use file_names::file_stem;
pub(crate) use writing::written_out;

use pitfalls::Stock;

use crate::diagnostic::{Code, Diagnostic, Span, did_you_mean};
use crate::messages::{Language, Message, messages};
use crate::syntax::tree::{self, Spanned, Statement};
use crate::{limits, syntax, text};

messages! {
    enum VariantFault {
        TooMany { count: usize, limit: usize },
        TooManyHelp,
        SameName { name: Message },
        SameNameHelp,
        Unknown { name: Message },
        Known { names: Message },
        NoneKnown { name: Message },
        Repeated { name: Message },
        RepeatedHelp,
    }
}

/// A `variant` that a source offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant {
    name: String,
    about: Vec<(Language, String)>,
}

impl Variant {
    fn new(written: &tree::Variant) -> Self {
        let mut about = Vec::new();
        for language in Language::ALL {
            let sentences = written.statements().filter_map(|statement| match &statement.value {
                Statement::About(text) if language == Language::English => Some(text.as_str()),
                Statement::AboutIn(its, text) if language == *its => Some(text.as_str()),
                _ => None,
            });
            about.push((language, sentences.collect::<Vec<_>>().join(" ")));
        }
        about.retain(|(_, text)| !text.is_empty());
        Self { name: written.name.value.clone(), about }
    }

    /// The name by which it is chosen.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its own `about`, which is empty if it has none.
    pub fn about(&self) -> &str {
        self.about_in(Language::English)
    }

    /// [`about`](Self::about) in a language, if the source has it in that one.
    pub fn about_in(&self, language: Language) -> &str {
        let find = |wanted| self.about.iter().find(|(its, _)| *its == wanted);
        find(language).or_else(|| find(Language::English)).map_or("", |(_, text)| text)
    }
}

/// A source's tree, with the board apart from its variants.
#[derive(Debug, Default)]
pub(crate) struct Family {
    board: Vec<Spanned<Statement>>,
    variants: Vec<Spanned<tree::Variant>>,
    /// What could not be read, anywhere in the source.
    faults: Vec<Diagnostic>,
    /// What is wrong with the variants as a whole, and stops every choice.
    refusals: Vec<Diagnostic>,
    stock: OnceLock<Stock>,
}

/// Some variants of a [`Family`], by their places in it, in the order in which they apply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choice(Vec<usize>);

impl Choice {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Family {
    pub fn parse(source: &str) -> Self {
        let mut family = Self::default();
        for Spanned { value, span } in syntax::parse(source, &mut family.faults) {
            match value {
                Statement::Variant(variant) => family.variants.push(Spanned::new(variant, span)),
                statement => family.board.push(Spanned::new(statement, span)),
            }
        }
        family.refuse_too_many();
        family.refuse_namesakes();
        family
    }

    fn refuse_too_many(&mut self) {
        let Some(first) = self.variants.get(limits::VARIANTS) else { return };
        let cause = VariantFault::TooMany { count: self.variants.len(), limit: limits::VARIANTS };
        let refusal = Diagnostic::new(Code::TooLarge, cause, VariantFault::TooManyHelp);
        self.refusals.push(refusal.at(first.value.name.span));
        self.variants.clear();
    }

    /// Of two variants with one name, the first stays.
    fn refuse_namesakes(&mut self) {
        let mut seen = FxHashSet::default();
        self.variants.retain(|variant| {
            let name = &variant.value.name;
            let is_new = seen.insert(text::fold(&name.value));
            if !is_new {
                let cause = VariantFault::SameName { name: Message::quoted(&name.value) };
                let refusal = Diagnostic::new(Code::SaidTwice, cause, VariantFault::SameNameHelp);
                self.refusals.push(refusal.at(name.span));
            }
            is_new
        });
    }

    pub fn variants(&self) -> Vec<Variant> {
        self.variants.iter().map(|variant| Variant::new(&variant.value)).collect()
    }

    /// Each variant alone.
    pub fn each_alone(&self) -> impl Iterator<Item = Choice> + use<> {
        (0..self.variants.len()).map(|index| Choice(vec![index]))
    }

    /// The board itself, and then each variant alone.
    pub fn board_and_each(&self) -> impl Iterator<Item = Choice> + use<> {
        [Choice::default()].into_iter().chain(self.each_alone())
    }

    /// The variant that stands at a place in the source, or else none.
    pub fn choice_at(&self, offset: usize) -> Choice {
        Choice(Vec::from_iter(self.index_at(offset)))
    }

    fn index_at(&self, offset: usize) -> Option<usize> {
        let index = self.variants.partition_point(|variant| variant.span.end <= offset);
        self.variants.get(index)?.span.contains(offset).then_some(index)
    }

    /// The variants with these names, in any case.
    pub fn choose(&self, names: &[impl AsRef<str>]) -> Result<Choice, Diagnostic> {
        let mut chosen = Vec::new();
        for name in names.iter().map(AsRef::as_ref) {
            let folded = text::fold(name);
            let found = self.all_names().position(|known| text::fold(known) == folded);
            let index = found.ok_or_else(|| self.unknown(name))?;
            if chosen.contains(&index) {
                let cause = VariantFault::Repeated { name: Message::quoted(name) };
                return Err(Diagnostic::new(Code::SaidTwice, cause, VariantFault::RepeatedHelp));
            }
            chosen.push(index);
        }
        Ok(Choice(chosen))
    }

    fn unknown(&self, name: &str) -> Diagnostic {
        let help = if self.variants.is_empty() {
            VariantFault::NoneKnown { name: Message::quoted(name) }.into()
        } else {
            let names = Message::all_of(self.all_names().map(Message::quoted));
            did_you_mean(text::nearest(name, self.all_names())).then(VariantFault::Known { names })
        };
        let cause = VariantFault::Unknown { name: Message::quoted(name) };
        Diagnostic::new(Code::UnknownName, cause, help)
    }

    fn all_names(&self) -> impl Iterator<Item = &str> {
        self.variants.iter().map(|variant| variant.value.name.value.as_str())
    }

    /// As the source spells them.
    pub fn names(&self, choice: &Choice) -> Vec<String> {
        self.chosen(choice).map(|variant| variant.value.name.value.clone()).collect()
    }

    fn chosen(&self, choice: &Choice) -> impl Iterator<Item = &Spanned<tree::Variant>> {
        choice.0.iter().filter_map(|&index| self.variants.get(index))
    }

    /// Where the chosen variants stand in the source.
    pub fn spans(&self, choice: &Choice) -> Vec<Span> {
        self.chosen(choice).map(|variant| variant.span).collect()
    }

    /// The tree of a choice. Its spans are the source's, and need not rise.
    pub fn statements(&self, choice: &Choice) -> Vec<Spanned<Statement>> {
        let chosen: Vec<_> = self.chosen(choice).map(|variant| &variant.value).collect();
        apply::apply(&self.board, &chosen)
    }

    /// The mistakes that need no compiling. Those inside a variant count only if it is chosen.
    pub fn faults_of(&self, choice: &Choice) -> Vec<Diagnostic> {
        // Reading has then given up, so that the board itself may be incomplete.
        let is_full = self.faults.len() > limits::MISTAKES;
        let counts = |fault: &&Diagnostic| {
            let variant = self.index_at(fault.span().unwrap_or_default().start);
            is_full || variant.is_none_or(|index| choice.0.contains(&index))
        };
        self.faults.iter().filter(counts).cloned().collect()
    }

    /// The warnings about what the chosen variants do. They are held back while a line that might
    /// answer them cannot be read.
    pub fn warnings_of(&self, choice: &Choice) -> Vec<Diagnostic> {
        if choice.is_empty() || !self.faults_of(choice).is_empty() {
            return Vec::new();
        }
        let chosen: Vec<_> = self.chosen(choice).map(|variant| &variant.value).collect();
        let stock = self.stock.get_or_init(|| Stock::new(&self.board, &self.variants));
        let mut found = pitfalls::find(&self.board, &chosen, stock);
        found.extend(chosen.iter().filter_map(|it| file_names::clash(&it.name, self.all_names())));
        found
    }

    /// The refusals, and all that cannot be read, each naming the variant where it stands.
    pub fn all_faults(&self) -> Vec<Diagnostic> {
        let named = self.faults.iter().map(|fault| {
            let choice = self.choice_at(fault.span().unwrap_or_default().start);
            fault.clone().in_variant(&self.names(&choice))
        });
        self.refusals.iter().cloned().chain(named).collect()
    }

    pub fn refusals(&self) -> &[Diagnostic] {
        &self.refusals
    }

    /// Whether a variant may be missing because its line could not be read, or was refused.
    pub fn is_in_doubt(&self) -> bool {
        !self.refusals.is_empty() || !self.faults_of(&Choice::default()).is_empty()
    }
}
