//! What the grammar would have accepted where it stopped.

use pest::error::{Error, ErrorVariant, InputLocation};

use super::Rule;
use super::options::{is_foreign_option, kind_named, options_of, takes_directions};
use crate::board::MoveKind;
use crate::messages::{Argument, Message, messages};

messages! {
    pub(super) enum ExpectedPart {
        Number,
        Size,
        Length,
        Angle,
        Point,
        Text,
        Cell,
        Range,
        Column,
        Region,
        Name,
        Direction,
        Symbol,
        Tiling,
        Comma,
    }
}

/// Where a line stands, which decides what it may say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    File,
    Variant,
    Player,
    Kind,
    Arcs,
    Free,
}

impl Block {
    pub fn holds_statements(self) -> bool {
        matches!(self, Self::File | Self::Variant)
    }

    /// The rule for one of its lines, alone.
    pub fn one_line(self) -> Rule {
        match self {
            Self::File => Rule::lone_statement,
            Self::Variant => Rule::lone_change,
            Self::Player => Rule::lone_rule,
            Self::Kind => Rule::lone_move,
            Self::Arcs => Rule::lone_curve,
            Self::Free => Rule::lone_free_item,
        }
    }
}

/// One thing that could be written.
#[derive(PartialEq, Eq)]
pub(super) enum Choice {
    /// A keyword or a sign, as it is typed.
    Literal(String),
    Described(ExpectedPart),
}

impl Argument for Choice {
    fn into_message(self) -> Message {
        match self {
            Self::Literal(text) => Message::quoted(text),
            Self::Described(part) => part.into(),
        }
    }
}

/// The rules that the parser tried last.
pub(super) struct Expected {
    rules: Vec<Rule>,
    option_of: Option<MoveKind>,
}

impl Expected {
    /// Also says where the parser stopped.
    pub fn of(failure: &Error<Rule>) -> (usize, Self) {
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = failure.location;
        let rules = match &failure.variant {
            ErrorVariant::ParsingError { positives, .. } => positives.clone(),
            ErrorVariant::CustomError { .. } => Vec::new(),
        };
        (at, Self { rules, option_of: None })
    }

    /// The grammar lets any move have directions and any option. This leaves what one kind takes.
    pub fn narrow(&mut self, kind: MoveKind) {
        // `chain` can only follow a move's comma; `majority` can stand wherever any option can.
        let follows_comma = self.has(Rule::kw_chain);
        let is_among_options = self.has(Rule::kw_majority);
        let is_foreign = |rule| first_words(rule).iter().any(|word| is_foreign_option(word, kind));
        self.option_of = follows_comma.then_some(kind);
        self.narrow_second_word(kind);
        self.rules.retain(|&rule| match rule {
            Rule::direction => takes_directions(kind),
            // It only follows `beside`.
            Rule::kw_along => !is_among_options,
            _ => !(is_among_options && is_foreign(rule)),
        });
    }

    /// What may follow `distance` and `no` depends on the movement.
    pub fn narrow_second_word(&mut self, kind: MoveKind) {
        // `own` and `undo` are keywords nowhere else.
        if self.has(Rule::kw_own) {
            let is_run = matches!(kind, MoveKind::Push | MoveKind::Shift | MoveKind::Insert);
            self.rules.retain(|&rule| match rule {
                Rule::number => !is_run,
                Rule::kw_own => is_run,
                Rule::kw_any => kind != MoveKind::Fly,
                _ => !is_run && kind != MoveKind::Fly,
            });
        }
        if self.has(Rule::kw_undo) {
            let takes_undo = options_of(kind).any(|option| option == "no undo");
            self.rules.retain(|&rule| (rule == Rule::kw_undo) == takes_undo);
        }
    }

    /// The grammar lets `flip` have all the victims that `take` has.
    pub fn narrow_flip(&mut self, before: &str) {
        if before.trim().eq_ignore_ascii_case("flip") {
            self.rules.retain(|rule| matches!(rule, Rule::kw_flanked | Rule::kw_neighbours));
        }
    }

    /// The kind of move, if one of its options must come.
    pub fn option_of(&self) -> Option<MoveKind> {
        self.option_of
    }

    /// Whether any kind of move could come. One alone is the same word in another sense.
    pub fn has_move_kinds(&self) -> bool {
        self.keywords().iter().filter_map(|word| kind_named(word)).count() > 1
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    pub fn keywords(&self) -> Vec<String> {
        self.rules.iter().flat_map(|&rule| first_words(rule)).collect()
    }

    /// Keywords last, and none if only the end of the line could come.
    pub fn choices(&self) -> Vec<Choice> {
        let in_full = |word: String| match word.as_str() {
            "up" => "up to".to_owned(),
            "no" if self.has(Rule::kw_chequered) => "no names".to_owned(),
            _ => word,
        };
        let keywords = self.keywords().into_iter().map(in_full).map(Choice::Literal);
        let mut choices = Vec::new();
        for choice in self.rules.iter().filter_map(|&rule| value_or_sign(rule)).chain(keywords) {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        choices
    }

    /// The keyword or sign that must come, if nothing else can.
    pub fn only_choice(&self) -> Option<String> {
        match self.choices().as_slice() {
            [Choice::Literal(text)] => Some(text.clone()),
            _ => None,
        }
    }
}

/// The movement of the last part that the start of a line has, if it is a `move`.
pub(super) fn kind_stated(start: &str) -> Option<MoveKind> {
    let mut words = start.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    if !words.next()?.eq_ignore_ascii_case("move") {
        return None;
    }
    let first = kind_named(words.next()?)?;
    let words: Vec<&str> = words.collect();
    let later = words.windows(2).filter(|pair| pair[0].eq_ignore_ascii_case("then"));
    later.rev().find_map(|pair| kind_named(pair[1])).or(Some(first))
}

/// The keywords with which a rule may begin.
pub(super) fn first_words(rule: Rule) -> Vec<String> {
    let words: &[&str] = match rule {
        Rule::inside => &["in"],
        Rule::sweep => &["from"],
        Rule::rows => &["row", "rows"],
        Rule::columns => &["column", "columns"],
        Rule::goal => &["win", "lose"],
        Rule::beyond => &["north", "east", "south", "west"],
        Rule::part => return MoveKind::ALL.map(|kind| kind.name().to_owned()).to_vec(),
        Rule::effect => &["take", "flip"],
        Rule::one => &["1"],
        Rule::unit => &["mm", "cm", "in"],
        Rule::degrees => &["deg"],
        _ => return Vec::from_iter(keyword(rule)),
    };
    words.iter().map(|&word| word.to_owned()).collect()
}

/// The grammar names the rule for `left-right` `kw_left_right`.
fn keyword(rule: Rule) -> Option<String> {
    Some(format!("{rule:?}").strip_prefix("kw_")?.replace('_', "-"))
}

fn value_or_sign(rule: Rule) -> Option<Choice> {
    let sign = |text: &str| Choice::Literal(text.to_owned());
    Some(match rule {
        Rule::number | Rule::after_line => Choice::Described(ExpectedPart::Number),
        Rule::size => Choice::Described(ExpectedPart::Size),
        Rule::decimal | Rule::length => Choice::Described(ExpectedPart::Length),
        Rule::angle => Choice::Described(ExpectedPart::Angle),
        Rule::point | Rule::open_round => Choice::Described(ExpectedPart::Point),
        Rule::string => Choice::Described(ExpectedPart::Text),
        Rule::cell => Choice::Described(ExpectedPart::Cell),
        Rule::range => Choice::Described(ExpectedPart::Range),
        Rule::column => Choice::Described(ExpectedPart::Column),
        Rule::region => Choice::Described(ExpectedPart::Region),
        Rule::name | Rule::member | Rule::marbles => Choice::Described(ExpectedPart::Name),
        Rule::direction => Choice::Described(ExpectedPart::Direction),
        Rule::symbol => Choice::Described(ExpectedPart::Symbol),
        Rule::tiling_name => Choice::Described(ExpectedPart::Tiling),
        Rule::comma => Choice::Described(ExpectedPart::Comma),
        Rule::picture | Rule::open => sign("{"),
        Rule::close => sign("}"),
        Rule::close_round => sign(")"),
        Rule::colon => sign(":"),
        Rule::equals => sign("="),
        Rule::plus => sign("+"),
        Rule::times => sign("x"),
        _ => return None,
    })
}
