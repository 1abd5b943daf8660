//! A message that has not been worded yet, and the values that go into one.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, catalogue, messages};
use crate::text;

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Message(Part);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    Entry { variant: &'static str, arguments: Vec<(&'static str, Message)> },
    Verbatim(String),
    Integer(i128),
    Name { name: String, all: Vec<String> },
    Sentence(Box<Message>),
    Capitalised(Box<Message>),
    Lines(Vec<Message>),
    Commas(Vec<Message>),
    Sentences(Vec<Message>),
}

/// A value that a message can mention.
pub(crate) trait Argument {
    fn into_message(self) -> Message;
}

messages! {
    enum Common {
        And { others: Message, last: Message },
        Or { others: Message, last: Message },
        More { count: usize },
        Glossed { name: Message, word: Message },
        Decimal { whole: String, fraction: String },
        Millimetres { length: Message },
    }
}

impl Message {
    /// Says nothing.
    pub const NONE: Self = Self(Part::Verbatim(String::new()));

    /// For [`messages!`].
    pub(crate) fn entry(variant: &'static str, arguments: Vec<(&'static str, Message)>) -> Self {
        Self(Part::Entry { variant, arguments })
    }

    /// Text that is the same in every language: a cell's name, a move, a path, a line of source.
    pub fn verbatim(text: impl ToString) -> Self {
        Self(Part::Verbatim(text.to_string()))
    }

    /// A user's word between backticks, shortened and safe to show.
    pub fn quoted(word: impl AsRef<str>) -> Self {
        Self::verbatim(text::quote(word.as_ref()))
    }

    /// A colour's or a region's name, which a language may translate if it stays apart from `all`.
    pub fn name<'n>(name: &str, all: impl Iterator<Item = &'n str>) -> Self {
        Self(Part::Name { name: name.to_owned(), all: all.map(str::to_owned).collect() })
    }

    /// A number with so many digits after the language's decimal mark.
    pub fn decimal(number: f64, places: usize) -> Self {
        Self::digits(&format!("{number:.places$}"))
    }

    /// "16 mm", "14.14 mm".
    pub fn millimetres(length: f64) -> Self {
        let rounded = (length * 100.0).round() / 100.0;
        Common::Millimetres { length: Self::digits(&rounded.to_string()) }.into()
    }

    fn digits(number: &str) -> Self {
        match number.split_once('.') {
            Some((whole, fraction)) => {
                Common::Decimal { whole: whole.to_owned(), fraction: fraction.to_owned() }.into()
            }
            None => Self::verbatim(number),
        }
    }

    /// "a, b and c".
    pub fn all_of(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::list(items, |others, last| Common::And { others, last })
    }

    /// "a, b or c".
    pub fn one_of(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::list(items, |others, last| Common::Or { others, last })
    }

    /// Like [`all_of`](Self::all_of), but a long list ends in "and 30 more".
    pub fn some_of(items: impl IntoIterator<Item = impl Argument>) -> Self {
        let items: Vec<_> = items.into_iter().collect();
        let count = items.len();
        Self::some_among(items.into_iter(), count)
    }

    /// [`some_of`](Self::some_of) for a list of known length, of which only the start is read.
    pub fn some_among(items: impl Iterator<Item = impl Argument>, count: usize) -> Self {
        const SHOWN: usize = 12;
        let mut shown: Vec<Self> = items.take(SHOWN).map(Argument::into_message).collect();
        if count > SHOWN {
            shown.push(Common::More { count: count - SHOWN }.into());
        }
        Self::all_of(shown)
    }

    fn list(
        items: impl IntoIterator<Item = impl Argument>,
        finish: fn(Self, Self) -> Common,
    ) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Argument::into_message).collect();
        let Some(last) = items.pop() else { return Self::NONE };
        if items.is_empty() {
            return last;
        }
        finish(Self(Part::Commas(items)), last).into()
    }

    /// An English name, with the word for it where the language is another.
    pub fn glossed(self, word: Self) -> Self {
        Common::Glossed { name: self, word }.into()
    }

    /// A clause with a capital letter and a full stop.
    pub fn into_sentence(self) -> Self {
        Self(Part::Sentence(Box::new(self)))
    }

    /// A clause with a capital letter, to stand on a line of its own.
    pub fn capitalised(self) -> Self {
        Self(Part::Capitalised(Box::new(self)))
    }

    /// Each on a line of its own.
    pub fn lines(lines: impl IntoIterator<Item = Self>) -> Self {
        Self(Part::Lines(lines.into_iter().collect()))
    }

    /// This sentence, and then another.
    pub fn then(self, next: impl Into<Message>) -> Self {
        Self(Part::Sentences(vec![self, next.into()]))
    }

    /// The message in words.
    pub fn word(&self, language: Language) -> String {
        let words = |parts: &[Self]| -> Vec<String> {
            parts.iter().map(|part| part.word(language)).filter(|part| !part.is_empty()).collect()
        };
        match &self.0 {
            Part::Entry { variant, arguments } => {
                let values = arguments.iter().map(|(name, value)| (*name, value.value(language)));
                catalogue::format(language, variant, &values.collect::<FluentArgs>())
            }
            Part::Verbatim(text) => text.clone(),
            Part::Integer(number) => number.to_string(),
            Part::Name { name, all } => language.name(name, all.iter().map(String::as_str)),
            Part::Sentence(clause) => text::capitalise(&clause.word(language)) + ".",
            Part::Capitalised(clause) => text::capitalise(&clause.word(language)),
            Part::Lines(lines) => words(lines).join("\n"),
            Part::Commas(items) => words(items).join(", "),
            Part::Sentences(sentences) => words(sentences).join(" "),
        }
    }

    /// Numbers stay numbers, so that a catalogue can choose a plural by them.
    fn value(&self, language: Language) -> FluentValue<'static> {
        match self.0 {
            Part::Integer(number) if i32::try_from(number).is_ok() => (number as i32).into(),
            _ => self.word(language).into(),
        }
    }
}

impl Argument for Message {
    fn into_message(self) -> Message {
        self
    }
}

impl Argument for String {
    fn into_message(self) -> Message {
        Message(Part::Verbatim(self))
    }
}

impl Argument for &str {
    fn into_message(self) -> Message {
        Message::verbatim(self)
    }
}

macro_rules! integer_arguments {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn into_message(self) -> Message {
                Message(Part::Integer(self as i128))
            }
        }
    )*};
}
integer_arguments!(u8, u16, u32, u64, usize, i32, i64);
