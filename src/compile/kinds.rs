//! The kinds of marble, and the names by which statements refer to them.

use super::colours::{Palette, check_name, check_symbol, symbol_of};
use super::outline::Outline;
use super::repeats::{GivenTwice, said_twice};
use super::reporter::Reporter;
use crate::board::{Kind, KindInfo};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::limits;
use crate::messages::{Message, messages};
use crate::syntax::tree::{Member, Topic, Word};
use crate::text::{self, fold};

messages! {
    enum BadKind {
        LikeColour { name: Message },
        LikeColourHelp,
        Many { limit: usize },
        ManyHelp,
        Unknown { name: Message },
        UnknownHelp { choices: Message },
        NoneHelp { name: String },
    }
}

#[derive(Default)]
pub(super) struct Kinds {
    pub infos: Vec<KindInfo>,
    /// Where each is first named.
    pub spans: Vec<Span>,
    folded: Vec<String>,
    /// Whether each has been given a symbol.
    has_symbol: Vec<bool>,
}

impl Kinds {
    /// Several blocks with one name are one kind, as they are one player.
    pub fn new(outline: &Outline, palette: &Palette, reporter: &mut Reporter) -> Self {
        reporter.topic = Topic::Colours;
        let mut kinds = Self::default();
        for Member { name, symbol } in outline.kinds.iter().copied() {
            let kind = kinds.named(name).or_else(|| kinds.admit(name, palette, reporter));
            if let (Some(kind), Some(symbol)) = (kind, symbol) {
                kinds.set_symbol(kind, symbol, reporter);
            }
        }
        kinds
    }

    fn admit(&mut self, name: &Word, palette: &Palette, reporter: &mut Reporter) -> Option<Kind> {
        reporter.ok(check_name(name))?;
        if palette.named(name).is_some() {
            let cause = BadKind::LikeColour { name: Message::quoted(&name.value) };
            let fault = Diagnostic::new(Code::ReservedName, cause, BadKind::LikeColourHelp);
            reporter.add(fault.at(name.span));
            return None;
        }
        if self.infos.len() == limits::KINDS {
            let cause = BadKind::Many { limit: limits::KINDS };
            let fault = Diagnostic::new(Code::TooLarge, cause, BadKind::ManyHelp);
            reporter.add_unless(Topic::Colours, fault.at(name.span));
            return None;
        }
        self.infos.push(KindInfo { name: name.value.clone(), symbol: symbol_of(&name.value) });
        self.spans.push(name.span);
        self.folded.push(fold(&name.value));
        self.has_symbol.push(false);
        Some(Kind::new(self.infos.len() - 1))
    }

    fn set_symbol(&mut self, kind: Kind, symbol: &Word, reporter: &mut Reporter) {
        reporter.ok(check_symbol(symbol));
        let info = &mut self.infos[kind.index()];
        if self.has_symbol[kind.index()] && fold(&info.symbol) != fold(&symbol.value) {
            let what = GivenTwice::Symbol { name: Message::quoted(&info.name) };
            return reporter.add(said_twice(what, symbol.span));
        }
        info.symbol.clone_from(&symbol.value);
        self.has_symbol[kind.index()] = true;
    }

    pub fn all(&self) -> impl Iterator<Item = Kind> + Clone + use<> {
        (0..self.infos.len()).map(Kind::new)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.infos.iter().map(|info| info.name.as_str())
    }

    pub fn named(&self, word: &Word) -> Option<Kind> {
        let folded = fold(&word.value);
        self.folded.iter().position(|known| *known == folded).map(Kind::new)
    }

    pub fn find(&self, word: &Word, reporter: &mut Reporter) -> Option<Kind> {
        let kind = self.named(word);
        if kind.is_none() {
            reporter.add_unless(Topic::Colours, self.unknown(word));
        }
        kind
    }

    fn unknown(&self, word: &Word) -> Diagnostic {
        let cause = BadKind::Unknown { name: Message::quoted(&word.value) };
        let help = if self.infos.is_empty() {
            BadKind::NoneHelp { name: text::shorten(&word.value, 40) }
        } else {
            BadKind::UnknownHelp { choices: Message::one_of(self.names().map(Message::quoted)) }
        };
        let guess = text::nearest(&word.value, self.names());
        Diagnostic::new(Code::UnknownName, cause, help).at(word.span).suggesting(guess)
    }
}
