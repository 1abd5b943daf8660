//! What a list of regions means where it stands. `+` is only right for some: after `except` it
//! would bring cells back, and after `reach` it would turn "both" into "either".

use super::advice::SlipAdvice;
use super::lexemes::Lexeme;

const CONDITIONS: [&str; 14] = [
    "line", "fill", "reach", "surround", "taken", "fewer", "left", "stuck", "connect", "group",
    "ring", "shape", "hand", "first",
];

/// What stands between two items of a list.
#[derive(Clone, Copy)]
pub(super) enum Joint {
    Union,
    Except,
    ReachAll,
    ReachAny,
    FillAny,
    Connect,
}

impl Joint {
    /// In the language of [patterns](super::pattern).
    pub fn replacement(self) -> &'static str {
        match self {
            Self::Union | Self::ReachAny => "+",
            Self::Except => "except",
            Self::ReachAll => "and reach",
            Self::Connect => ",",
            Self::FillAny => "\n$head when fill",
        }
    }

    /// `head` is the statement's first word.
    pub fn advice(self, head: String) -> SlipAdvice {
        match self {
            Self::Union => SlipAdvice::Union,
            Self::Except => SlipAdvice::RepeatExcept,
            Self::ReachAll => SlipAdvice::ReachAll,
            Self::ReachAny => SlipAdvice::ReachAny,
            Self::Connect => SlipAdvice::CommasInConnect,
            Self::FillAny => SlipAdvice::SecondGoal { head },
        }
    }
}

/// One statement, cut at a place in it.
pub(super) struct ListContext<'p> {
    before: &'p [Lexeme],
    after: &'p [Lexeme],
}

impl<'p> ListContext<'p> {
    pub fn new(lexemes: &'p [Lexeme], at: usize) -> Self {
        let start = lexemes[..=at].iter().rposition(|lexeme| lexeme.begins_statement).unwrap_or(0);
        let length = lexemes[at + 1..].iter().take_while(|lexeme| !lexeme.begins_statement).count();
        Self { before: &lexemes[start..at], after: &lexemes[at..=at + length] }
    }

    /// For a comma, a space or `and`.
    pub fn joint(&self) -> Joint {
        if self.is_excepting() {
            return Joint::Except;
        }
        match (self.condition(), self.conjunction()) {
            (Some("reach"), Some("and" | "&")) => Joint::ReachAll,
            (Some("reach"), _) => Joint::ReachAny,
            (Some("fill"), Some("or")) if !self.has_several_conditions() => Joint::FillAny,
            (Some("connect"), _) => Joint::Connect,
            _ => Joint::Union,
        }
    }

    /// For `or`, where a second statement would mean something else.
    pub fn joint_for_or(&self) -> Option<Joint> {
        if self.is_excepting() {
            return Some(Joint::Except);
        }
        (self.condition() == Some("reach") && self.has_several_conditions())
            .then_some(Joint::ReachAny)
    }

    pub fn has_several_conditions(&self) -> bool {
        let words = || self.before.iter().chain(self.after).map(|lexeme| lexeme.folded.as_str());
        let conditions = words().filter(|word| is_condition(word)).count();
        conditions > 1 && words().any(|word| matches!(word, "and" | "&"))
    }

    fn is_excepting(&self) -> bool {
        let begins_list =
            |word: &str| matches!(word, "except" | "+" | "in" | "from") || is_condition(word);
        self.latest(begins_list) == Some("except")
    }

    fn condition(&self) -> Option<&str> {
        self.latest(is_condition)
    }

    fn latest(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        self.before.iter().rev().map(|lexeme| lexeme.folded.as_str()).find(|word| is_wanted(word))
    }

    /// The word before the last item, which says what the commas of the list mean.
    fn conjunction(&self) -> Option<&str> {
        let within_condition =
            self.after.windows(2).take_while(|pair| !is_condition(&pair[1].folded));
        within_condition
            .map(|pair| pair[0].folded.as_str())
            .find(|word| matches!(*word, "and" | "&" | "or"))
    }
}

fn is_condition(word: &str) -> bool {
    CONDITIONS.contains(&word)
}
