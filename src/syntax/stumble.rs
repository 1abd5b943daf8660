//! What can be told from the place at which the grammar stumbles in a line.

use std::ops::Range;

use super::Rule;
use super::expect::{Block, Expected, kind_stated};
use super::forms::{is_layout_line, is_statement_word, is_variant_word};
use super::options::takes_directions;
use super::repair::{self, Repair, SlipAdvice};
use super::wording::{SyntaxCure, SyntaxFault, example_for, options_in_words};
use super::words::{LINE_ENDS, is_invisible, token_at};
use crate::board::{MoveKind, Paint};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::messages::Message;
use crate::text;

/// A line, and the offset in it at which it goes wrong. Ranges count from the line's start.
pub(super) struct Stumble<'l> {
    pub line: &'l str,
    /// Where the line begins in the file.
    pub offset: usize,
    pub at: usize,
}

/// What is wrong and what could stand there, without a guess at what was meant.
pub(super) struct Complaint {
    fault: SyntaxFault,
    cure: Message,
    marked: Range<usize>,
    /// The keyword that the cure names, if it allows nothing else.
    only_choice: Option<String>,
}

impl Complaint {
    fn new(fault: SyntaxFault, cure: impl Into<Message>, marked: Range<usize>) -> Self {
        Self { fault, cure: cure.into(), marked, only_choice: None }
    }

    pub fn with_cure(self, cure: impl Into<Message>) -> Self {
        Self { cure: cure.into(), only_choice: None, ..self }
    }
}

impl Stumble<'_> {
    /// The kind that the line names before the stumble, if it is a `move`.
    pub fn move_kind(&self) -> Option<MoveKind> {
        kind_stated(&self.line[..self.at])
    }

    /// The causes that need no guessing. `source` is the whole file.
    pub fn certain_fault(
        &self,
        expected: &Expected,
        block: Block,
        source: &str,
    ) -> Option<Diagnostic> {
        self.unclosed_brace()
            .or_else(|| self.out_of_place(block))
            .or_else(|| self.no_topic(expected, block))
            .or_else(|| self.line_as_range(block))
            .or_else(|| self.unclosed_text(expected))
            .or_else(|| self.lost_to_comment(expected, source))
            .or_else(|| self.invisible())
    }

    fn unclosed_brace(&self) -> Option<Diagnostic> {
        let brace = self.line[..self.at].find('{')?;
        let outside_comments = |sign: char| -> usize {
            let rows = self.line.split(LINE_ENDS).filter_map(|row| row.split('#').next());
            rows.map(|row| row.matches(sign).count()).sum()
        };
        let closed = outside_comments('}');
        if outside_comments('{') <= closed {
            return None;
        }
        let is_hidden = self.line.matches('}').count() > closed;
        let cure = if is_hidden { SyntaxCure::HiddenBrace } else { SyntaxCure::CloseBrace };
        Some(self.diagnostic(SyntaxFault::UnclosedBrace, cure, brace..brace + 1))
    }

    /// A variant inside another, or a block's own word outside one.
    fn out_of_place(&self, block: Block) -> Option<Diagnostic> {
        let word = self.quoted(self.found());
        let (fault, cure) = match block {
            _ if self.at > 0 => return None,
            Block::Variant if self.begins_with("variant") => {
                (SyntaxFault::NestedVariant, SyntaxCure::MoveVariantOut)
            }
            Block::File if is_variant_word(token_at(self.line)) => {
                (SyntaxFault::OutsideVariant { word }, SyntaxCure::MoveIntoVariant)
            }
            Block::File | Block::Variant if self.begins_with("facing") => {
                (SyntaxFault::OutsidePlayer { word }, SyntaxCure::MoveIntoPlayer)
            }
            Block::Player if is_variant_word(token_at(self.line)) => {
                (SyntaxFault::InsideBraces { word }, SyntaxCure::WholeBlock)
            }
            Block::Kind if is_variant_word(token_at(self.line)) => {
                (SyntaxFault::InsideBraces { word }, SyntaxCure::WholeKind)
            }
            _ => return None,
        };
        Some(self.diagnostic(fault, cure, self.found()))
    }

    /// A `without` that would take away less than a topic. Cutting it short would take more away
    /// than was meant, so no repair is offered.
    fn no_topic(&self, expected: &Expected, block: Block) -> Option<Diagnostic> {
        if block != Block::Variant || !self.begins_with("without") {
            return None;
        }
        let found = text::fold(&self.line[self.found()]);
        let cure = if matches!(found.as_str(), "mirror" | "rotate" | "copy") {
            SyntaxCure::ImageGoesWithLayer
        } else if found == "facing" {
            SyntaxCure::WholeBlock
        } else if expected.has(Rule::EOI) && found.starts_with(char::is_alphanumeric) {
            let topic = Message::quoted(self.line[..self.at].trim_end());
            SyntaxCure::WholeTopic { topic }
        } else {
            return None;
        };
        Some(self.report(self.misfit(cure.into())))
    }

    /// A `line` that is given by its ends. Taking out what joins them would leave a line of just
    /// those cells, so no repair is offered.
    fn line_as_range(&self, block: Block) -> Option<Diagnostic> {
        if self.at == 0 || block == Block::Arcs || !self.begins_with("line") {
            return None;
        }
        let line = text::fold(self.line);
        let words = || line.split(|c: char| !c.is_alphanumeric());
        let is_cell = |word: &&str| {
            word.starts_with(char::is_alphabetic) && word.ends_with(|c: char| c.is_ascii_digit())
        };
        let cells = words().filter(is_cell).count();
        let spans = words().any(|word| matches!(word, "to" | "through"))
            || [":", "..", "…"].iter().any(|sign| line.contains(sign));
        let has_dash = line.contains(|c| text::is_dash(c) || c == '→');
        let is_range = (cells >= 2 && spans) || (cells == 2 && has_dash);
        is_range.then(|| self.report(self.misfit(SyntaxCure::ListEveryCell.into())))
    }

    fn begins_with(&self, word: &str) -> bool {
        token_at(self.line).eq_ignore_ascii_case(word)
    }

    fn unclosed_text(&self, expected: &Expected) -> Option<Diagnostic> {
        let rest = &self.line[self.at..];
        if !expected.has(Rule::string) || !rest.starts_with(['"', '“', '„', '”']) {
            return None;
        }
        let text = rest.split(LINE_ENDS).next().unwrap_or(rest);
        let cure = if text.ends_with("\\\"") {
            Message::from(SyntaxCure::EscapedQuote).then(SyntaxCure::CloseText)
        } else {
            SyntaxCure::CloseText.into()
        };
        Some(self.diagnostic(SyntaxFault::UnclosedText, cure, self.at..self.at + text.len()))
    }

    /// A colour's code or a symbol that is missing because it begins with `#`.
    fn lost_to_comment(&self, expected: &Expected, source: &str) -> Option<Diagnostic> {
        let comment = source[self.offset + self.line.len()..].trim_start_matches([' ', '\t']);
        if !self.is_at_the_end() || !comment.starts_with('#') {
            return None;
        }
        let start = source.len() - comment.len() - self.offset;
        if expected.has(Rule::symbol) {
            let hash = start..start + 1;
            return Some(self.diagnostic(SyntaxFault::HashAsSymbol, SyntaxCure::OtherSymbol, hash));
        }
        let word = comment.split(char::is_whitespace).next()?;
        if !expected.has(Rule::string) || Paint::parse(word).is_none() {
            return None;
        }
        let marked = start..start + word.len();
        let fault = self.diagnostic(SyntaxFault::HashInColour, SyntaxCure::QuoteColour, marked);
        Some(fault.suggesting(Some(format!("\"{word}\""))))
    }

    /// Text that was pasted from elsewhere may bring one along, even inside a word.
    fn invisible(&self) -> Option<Diagnostic> {
        let found = self.found();
        let (at, c) = self.line[found.start..]
            .char_indices()
            .take_while(|(at, _)| *at <= found.len())
            .find(|(_, c)| is_invisible(*c))?;
        let fault = SyntaxFault::Invisible { code: format!("U+{:04X}", u32::from(c)) };
        let start = found.start + at;
        Some(self.diagnostic(fault, SyntaxCure::Retype, start..start + c.len_utf8()))
    }

    pub fn complaint(&self, expected: &Expected, block: Block) -> Complaint {
        if self.at == 0 {
            return self.unknown_start(expected, block);
        }
        if let Some(number) = repair::bare_number(self.line, self.at, expected) {
            let fault = SyntaxFault::NoUnit { number: self.quoted(number.clone()) };
            let cure = SlipAdvice::AddUnit { units: Message::one_of(expected.choices()) };
            return Complaint::new(fault, cure, number);
        }
        let complaint = self.usual_complaint(expected);
        if self.follows_in_for_inward() {
            return complaint.with_cure(SyntaxCure::Inward);
        }
        if self.begins_with("variant") && expected.has(Rule::name) {
            let cure = Message::from(SyntaxCure::VariantName).then(example_for(self.line));
            return Complaint { cure, ..complaint };
        }
        complaint
    }

    /// No move with directions takes the option `in`, so asking for its region would mislead.
    fn follows_in_for_inward(&self) -> bool {
        self.line[self.previous()].eq_ignore_ascii_case("in")
            && self.move_kind().is_some_and(takes_directions)
    }

    fn usual_complaint(&self, expected: &Expected) -> Complaint {
        if !self.is_at_the_end() {
            return self.wrong_word(expected);
        }
        if self.line[self.previous()].ends_with(',') {
            return self.last_comma(expected);
        }
        self.missing_word(expected)
    }

    fn unknown_start(&self, expected: &Expected, block: Block) -> Complaint {
        let found = token_at(self.line);
        let word = Message::quoted(found);
        let begin_line = SyntaxCure::BeginLine { choices: Message::one_of(expected.choices()) };
        let (fault, cure): (_, Message) = if found == "}" {
            (SyntaxFault::StrayBrace, SyntaxCure::DropBrace.into())
        } else if block.holds_statements() && is_layout_line(self.line) {
            (SyntaxFault::OutsideLayout { word }, SyntaxCure::MoveIntoLayout.into())
        } else if block.holds_statements() {
            (SyntaxFault::NoSuchStatement { word }, SyntaxCure::BeginStatement.into())
        } else if is_statement_word(found) {
            let cure = Message::from(SyntaxCure::MoveBelowBrace).then(begin_line);
            (SyntaxFault::InsideBraces { word }, cure)
        } else {
            (SyntaxFault::NoSuchLine { word }, begin_line.into())
        };
        Complaint::new(fault, cure, self.found())
    }

    fn wrong_word(&self, expected: &Expected) -> Complaint {
        let with_example = |cure: Message| self.misfit(cure.then(example_for(self.line)));
        if let Some(kind) = expected.option_of() {
            return with_example(options_in_words(kind));
        }
        let choices = expected.choices();
        if choices.is_empty() {
            return with_example(SyntaxCure::EndBefore.into());
        }
        let choices = Message::one_of(choices);
        if expected.has(Rule::EOI) {
            return with_example(SyntaxCure::EndOrWrite { choices }.into());
        }
        let complaint = with_example(SyntaxCure::Write { choices }.into());
        Complaint { only_choice: expected.only_choice(), ..complaint }
    }

    fn last_comma(&self, expected: &Expected) -> Complaint {
        let cure = match expected.option_of() {
            Some(kind) => Message::from(SyntaxCure::DropComma).then(options_in_words(kind)),
            None => {
                SyntaxCure::DropCommaOrGoOn { choices: Message::one_of(expected.choices()) }.into()
            }
        };
        let end = self.previous().end;
        Complaint::new(SyntaxFault::LastComma, cure, end - 1..end)
    }

    /// An empty span would be invisible, so the word before the missing one is marked.
    fn missing_word(&self, expected: &Expected) -> Complaint {
        let choices = expected.choices();
        let cure = if choices.is_empty() {
            SyntaxCure::AddRest
        } else {
            SyntaxCure::Add { choices: Message::one_of(choices) }
        };
        let fault = SyntaxFault::Missing { previous: self.quoted(self.previous()) };
        Complaint::new(fault, Message::from(cure).then(example_for(self.line)), self.previous())
    }

    pub fn misfit(&self, cure: Message) -> Complaint {
        let found = self.quoted(self.found());
        let previous = self.quoted(self.previous());
        Complaint::new(SyntaxFault::Misfit { found, previous }, cure, self.found())
    }

    pub fn report(&self, complaint: Complaint) -> Diagnostic {
        self.diagnostic(complaint.fault, complaint.cure, complaint.marked)
    }

    /// The repair takes the place of the complaint's cure. One misspelt word is offered as a
    /// question, a short line is shown whole, and of a long one only what changes.
    pub fn report_repaired(&self, complaint: Complaint, repair: Repair) -> Diagnostic {
        const MOST_ADVICE: usize = 3;
        let Complaint { fault, cure, marked, only_choice } = complaint;
        let has_advice = !repair.advice.is_empty();
        let advice = repair.advice.into_iter().take(MOST_ADVICE).fold(Message::NONE, Message::then);
        let Some(mended) = repair.mended else {
            return self.diagnostic(fault, advice.then(example_for(self.line)), marked);
        };
        let (changed, replacement) = repair::difference(self.line, &mended, marked);
        if !has_advice && !replacement.contains(char::is_whitespace) {
            let is_said_already = only_choice.as_deref() == Some(replacement);
            let cure = if is_said_already { example_for(self.line) } else { cure };
            return self.diagnostic(fault, cure, changed).suggesting(Some(replacement));
        }
        let Some(lines) = self.shown_whole(&mended) else {
            return self.diagnostic(fault, advice, changed).suggesting(Some(replacement));
        };
        let cure = if has_advice {
            advice.then(SyntaxCure::Rewritten { lines })
        } else {
            SyntaxCure::Rewrite { lines }.into()
        };
        self.diagnostic(fault, cure, changed).mended_by(replacement)
    }

    /// "`a`, `b` and then `c`"; `None` if the statement is too long to repeat.
    fn shown_whole(&self, mended: &str) -> Option<Message> {
        const LONGEST_SHOWN: usize = 100;
        if self.line.contains(LINE_ENDS) || mended.lines().any(|line| line.len() > LONGEST_SHOWN) {
            return None;
        }
        let quoted = |line: &str| format!("`{}`", text::printable(line.trim()));
        let mut lines: Vec<String> = mended.lines().map(quoted).collect();
        let last = Message::verbatim(lines.pop()?);
        if lines.is_empty() {
            return Some(last);
        }
        Some(SyntaxCure::ThenLine { earlier: Message::verbatim(lines.join(", ")), last }.into())
    }

    fn diagnostic(
        &self,
        fault: SyntaxFault,
        cure: impl Into<Message>,
        marked: Range<usize>,
    ) -> Diagnostic {
        let span = Span::new(self.offset + marked.start, self.offset + marked.end);
        Diagnostic::new(Code::Syntax, fault, cure).at(span)
    }

    fn quoted(&self, bytes: Range<usize>) -> Message {
        Message::quoted(&self.line[bytes])
    }

    /// The word that the grammar stumbles on.
    fn found(&self) -> Range<usize> {
        self.at..self.at + token_at(&self.line[self.at..]).len()
    }

    /// The word before it.
    fn previous(&self) -> Range<usize> {
        let before = self.line[..self.at].trim_end();
        before.trim_end_matches(|c: char| !c.is_whitespace()).len()..before.len()
    }

    fn is_at_the_end(&self) -> bool {
        self.at == self.line.len() || self.line[self.at..].starts_with(LINE_ENDS)
    }
}
