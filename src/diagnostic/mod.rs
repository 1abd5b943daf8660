//! The one type in which every mistake is reported.

mod code;
mod explanation;
mod record;
mod severity;

use std::fmt;
use std::ops::Range;

pub use code::Code;
pub use explanation::Explanation;
pub(crate) use record::Record;
pub use severity::Severity;

use crate::messages::{Language, Message, Worded, messages};
use crate::text::Lines;

messages! {
    enum AnyDiagnostic {
        DidYouMean { replacement: Message },
        TooMany,
        TooManyHelp,
    }

    enum InVariant {
        One { name: Message, cause: Message },
        Several { names: Message, cause: Message },
    }
}

/// "Did you mean `south`?", or nothing if there is no guess.
pub(crate) fn did_you_mean(guess: Option<impl AsRef<str>>) -> Message {
    match guess {
        Some(guess) => AnyDiagnostic::DidYouMean { replacement: Message::quoted(guess) }.into(),
        None => Message::NONE,
    }
}

/// A stretch of source text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// From the start of this span to the end of another.
    pub fn to(self, last: Span) -> Self {
        Self::new(self.start, last.end)
    }

    pub fn contains(self, offset: usize) -> bool {
        (self.start..self.end).contains(&offset)
    }
}

/// One mistake in a board: what is wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnostic(Box<Details>);

/// Boxed, because nearly every function of the compiler may return one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Details {
    code: Code,
    message: Worded,
    help: Worded,
    span: Option<Span>,
    suggestion: Option<String>,
    cells: Vec<String>,
    variant: Option<String>,
}

impl Diagnostic {
    pub(crate) fn new(code: Code, message: impl Into<Message>, help: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            code,
            message: Worded::new(message),
            help: Worded::new(help),
            span: None,
            suggestion: None,
            cells: Vec::new(),
            variant: None,
        }))
    }

    pub(crate) fn at(mut self, span: impl Into<Option<Span>>) -> Self {
        self.0.span = span.into();
        self
    }

    /// Offers a replacement for the text of the span, ahead of the other help.
    pub(crate) fn suggesting(mut self, replacement: Option<impl AsRef<str>>) -> Self {
        let Some(replacement) = replacement else { return self };
        self.0.help = Worded::new(did_you_mean(Some(&replacement)).then(self.cure().clone()));
        self.mended_by(replacement.as_ref())
    }

    /// Offers a replacement for the text of the span, where the help already says what it does.
    pub(crate) fn mended_by(mut self, replacement: impl Into<String>) -> Self {
        self.0.suggestion = Some(replacement.into());
        self
    }

    /// The same cause and cure, as the reason for another kind of mistake.
    pub(crate) fn restated(&self, code: Code, message: impl Into<Message>) -> Self {
        Self(Box::new(Details { code, message: Worded::new(message), ..*self.0.clone() }))
    }

    /// What is reported in this error's place when there have been too many.
    pub(crate) fn as_one_too_many(&self) -> Self {
        Self::new(Code::TooLarge, AnyDiagnostic::TooMany, AnyDiagnostic::TooManyHelp)
            .at(self.0.span)
    }

    pub(crate) fn on_cells(mut self, cells: impl IntoIterator<Item = impl ToString>) -> Self {
        self.0.cells = cells.into_iter().map(|cell| cell.to_string()).collect();
        self
    }

    /// Says that it is a mistake of the chosen variants, and not of the board.
    pub(crate) fn in_variant(mut self, chosen: &[String]) -> Self {
        let cause = self.cause().clone();
        let names = Message::all_of(chosen.iter().map(Message::quoted));
        self.0.message = Worded::new(match chosen {
            [] => return self,
            [_] => InVariant::One { name: names, cause },
            _ => InVariant::Several { names, cause },
        });
        self.0.variant = Some(chosen.join(","));
        self
    }

    /// The kind of mistake.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.0.code.severity()
    }

    /// Whether it stops the board from being built.
    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    /// What is wrong, in one sentence.
    pub fn message(&self) -> &str {
        self.0.message.english()
    }

    /// [`message`](Self::message) in a language.
    pub fn message_in(&self, language: Language) -> String {
        self.cause().word(language)
    }

    /// What to do about it.
    pub fn help(&self) -> &str {
        self.0.help.english()
    }

    /// [`help`](Self::help) in a language.
    pub fn help_in(&self, language: Language) -> String {
        self.cure().word(language)
    }

    pub(crate) fn cause(&self) -> &Message {
        self.0.message.message()
    }

    pub(crate) fn cure(&self) -> &Message {
        self.0.help.message()
    }

    /// The cause and the cure as one text.
    pub(crate) fn to_message(&self) -> Message {
        self.cause().clone().into_sentence().then(self.cure().clone())
    }

    /// The bytes of the source that it concerns. A board file has no source, and so no spans.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.map(|span| span.start..span.end)
    }

    /// Text that would probably mend the mistake if it replaced the span.
    pub fn suggestion(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }

    /// The names of the cells that it concerns.
    pub fn cells(&self) -> &[String] {
        &self.0.cells
    }

    /// The choice of variants that has the mistake, such as `quick` or `quick,stride`, unless the
    /// board itself has it too.
    pub fn variant(&self) -> Option<&str> {
        self.0.variant.as_deref()
    }

    /// The line and column at which the span begins, both from 1 and counting characters.
    pub fn line_and_column(&self, source: &str) -> Option<(usize, usize)> {
        self.0.span.map(|span| Lines::new(source).line_and_column(span.start))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_message().word(Language::English))
    }
}

impl std::error::Error for Diagnostic {}
