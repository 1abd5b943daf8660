//! Players and neutrals, and the names by which statements refer to them.

use super::outline::Outline;
use super::paints::{self, named_paint, written_paint};
use super::repeats::{GivenTwice, said_twice};
use super::reporter::Reporter;
use crate::board::{Colour, ColourInfo, Colours, Paint};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::messages::{Message, messages};
use crate::syntax::tree::{Member, Topic, Word};
use crate::text::{self, fold};

messages! {
    /// A colour that cannot join the game.
    enum BadMember {
        Reserved { name: Message },
        ReservedHelp,
        ManyPlayers { limit: usize },
        ManyColours { limit: usize },
        ManyHelp,
        Symbol { symbol: Message },
        SymbolHelp,
    }

    /// A name that is none of the colours that may stand there.
    enum UnknownMember {
        Neutral { name: Message },
        Colour { name: Message },
        ColourOrKind { name: Message },
        Player { name: Message },
        Help { choices: Message },
        PlayerHelp { choices: Message },
    }
}

/// The words for several colours at once.
pub(super) const GROUPS: [&str; 3] = ["own", "enemy", "any"];
pub(super) const EMPTY: &str = "empty";

pub(super) struct Palette {
    /// The players, and then the neutrals.
    pub colours: Vec<ColourInfo>,
    pub players: usize,
    folded: Vec<String>,
}

impl Palette {
    pub fn new(outline: &Outline, reporter: &mut Reporter) -> Self {
        reporter.topic = Topic::Colours;
        let mut palette = Self { colours: Vec::new(), players: 0, folded: Vec::new() };
        for member in outline.players.iter().flat_map(|players| players.value) {
            let limit = limits::PLAYERS;
            palette.admit(member, limit, BadMember::ManyPlayers { limit }, reporter);
        }
        if palette.colours.is_empty() {
            palette.push("light", None);
            palette.push("dark", None);
        }
        palette.players = palette.colours.len();
        for member in &outline.neutrals {
            let limit = limits::COLOURS;
            palette.admit(member, limit, BadMember::ManyColours { limit }, reporter);
        }
        reporter.topic = Topic::Text;
        palette.paint(outline, reporter);
        palette
    }

    fn push(&mut self, name: &str, symbol: Option<&str>) {
        let symbol = symbol.map_or_else(|| symbol_of(name), str::to_owned);
        self.colours.push(ColourInfo { name: name.to_owned(), symbol, paint: Paint::BLACK });
        self.folded.push(fold(name));
    }

    fn admit(
        &mut self,
        member: &Member,
        limit: usize,
        too_many: BadMember,
        reporter: &mut Reporter,
    ) {
        let Member { name, symbol } = member;
        if reporter.ok(check_name(name)).is_none() {
            return;
        }
        if self.named(name).is_some() {
            let what = GivenTwice::Name { name: Message::quoted(&name.value) };
            reporter.add(said_twice(what, name.span));
            return;
        }
        if self.colours.len() == limit {
            let fault = Diagnostic::new(Code::TooLarge, too_many, BadMember::ManyHelp);
            reporter.add_unless(Topic::Colours, fault.at(name.span));
            return;
        }
        if let Some(symbol) = symbol {
            reporter.ok(check_symbol(symbol));
        }
        self.push(&name.value, symbol.as_ref().map(|symbol| symbol.value.as_str()));
    }

    fn paint(&mut self, outline: &Outline, reporter: &mut Reporter) {
        let mut chosen: Vec<Option<Paint>> = vec![None; self.colours.len()];
        for (name, css) in &outline.paints {
            // Any other name may be a region's.
            if let Some(colour) = self.named(name)
                && let Some(paint) = reporter.attempt(|| written_paint(css))
                && chosen[colour.index()].replace(paint).is_some()
            {
                let what = GivenTwice::Paint { name: Message::quoted(&name.value) };
                reporter.add(said_twice(what, name.span));
            }
        }
        let mut spares = paints::spares();
        for ((colour, name), chosen) in self.colours.iter_mut().zip(&self.folded).zip(chosen) {
            let paint = chosen.or_else(|| named_paint(name)).or_else(|| spares.next());
            colour.paint = paint.unwrap_or(Paint::BLACK);
        }
    }

    pub fn named(&self, word: &Word) -> Option<Colour> {
        let folded = fold(&word.value);
        self.folded.iter().position(|known| *known == folded).map(Colour::new)
    }

    /// The player with a name, if there is one.
    pub fn seat(&self, word: &Word) -> Option<Colour> {
        self.named(word).filter(|colour| colour.index() < self.players)
    }

    pub fn seats(&self) -> impl Iterator<Item = Colour> + Clone + use<> {
        (0..self.players).map(Colour::new)
    }

    /// Looks among the first few colours. `extras` are the other words that could stand there.
    fn find(
        &self,
        word: &Word,
        among: usize,
        extras: &[&str],
        reporter: &mut Reporter,
    ) -> Option<Colour> {
        let colour = self.named(word);
        if colour.is_some_and(|colour| colour.index() < among) {
            return colour;
        }
        if reporter.is_full() || reporter.doubts.has(Topic::Colours) {
            reporter.give_up();
            return None;
        }
        let name = Message::quoted(&word.value);
        let is_beside_kinds = extras.iter().any(|word| !GROUPS.contains(word) && *word != EMPTY);
        let cause = if colour.is_some() {
            UnknownMember::Neutral { name }
        } else if is_beside_kinds {
            UnknownMember::ColourOrKind { name }
        } else if among > self.players {
            UnknownMember::Colour { name }
        } else {
            UnknownMember::Player { name }
        };
        let names = self.colours[..among].iter().map(|colour| colour.name.as_str());
        let choices = names.chain(extras.iter().copied());
        let guess = text::nearest(&word.value, choices.clone());
        let choices = Message::one_of(choices.map(Message::quoted));
        // Wherever a neutral could stand, so could a word like `empty` or `any`.
        let help = if extras.is_empty() {
            UnknownMember::PlayerHelp { choices }
        } else {
            UnknownMember::Help { choices }
        };
        reporter
            .add(Diagnostic::new(Code::UnknownName, cause, help).at(word.span).suggesting(guess));
        None
    }

    pub fn name(&self, colour: Colour) -> &str {
        &self.colours[colour.index()].name
    }

    pub fn player(&self, name: &Word, reporter: &mut Reporter) -> Option<Colour> {
        self.find(name, self.players, &[], reporter)
    }

    /// What a `start` statement puts on a cell: a marble, or nothing.
    pub fn content(&self, name: &Word, reporter: &mut Reporter) -> Option<Option<Colour>> {
        if fold(&name.value) == EMPTY {
            return Some(None);
        }
        self.find(name, self.colours.len(), &[EMPTY], reporter).map(Some)
    }

    /// A colour, `own`, `enemy` or `any`, from one player's side. `extras` are all the words but
    /// the colours that could stand there.
    pub fn set(
        &self,
        name: &Word,
        seat: Colour,
        extras: &[&str],
        reporter: &mut Reporter,
    ) -> Option<Colours> {
        match fold(&name.value).as_str() {
            "own" => Some(Colours::only(seat)),
            "enemy" => Some(Colours::first(self.players).without(seat)),
            "any" => Some(Colours::first(self.colours.len())),
            _ => self.find(name, self.colours.len(), extras, reporter).map(Colours::only),
        }
    }
}

/// Of a colour or a kind that is given none.
pub(super) fn symbol_of(name: &str) -> String {
    name.chars().take(1).collect()
}

/// Whether a colour or a kind can be called so.
pub(super) fn check_name(name: &Word) -> Result<(), Diagnostic> {
    let folded = fold(&name.value);
    if !GROUPS.contains(&folded.as_str()) && folded != EMPTY {
        return Ok(());
    }
    let cause = BadMember::Reserved { name: Message::quoted(&name.value) };
    Err(Diagnostic::new(Code::ReservedName, cause, BadMember::ReservedHelp).at(name.span))
}

pub(super) fn check_symbol(symbol: &Word) -> Result<(), Diagnostic> {
    let is_taken = |c: char| c == '.' || text::is_dash(c) || text::is_unprintable(c);
    if !symbol.value.contains(is_taken) {
        return Ok(());
    }
    let cause = BadMember::Symbol { symbol: Message::quoted(&symbol.value) };
    Err(Diagnostic::new(Code::PictureSymbol, cause, BadMember::SymbolHelp).at(symbol.span))
}
