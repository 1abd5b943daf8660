//! A document as the forms show it: a card for each statement that has a form.

use rustc_hash::FxHashMap;

use super::catalogue::{self, effects, goals, layouts, moves, settings};
use super::form::{Form, Role};
use super::kinds;
use super::phrase::{Phrase, Value};
use crate::board::{Board, Colour, ColourInfo, Direction, KindInfo, Tiling};
use crate::diagnostic::Span;
use crate::edit::document::Document;
use crate::syntax::tree::{Rule, Spanned, Statement};
use crate::text::fold;

#[derive(Clone, Debug)]
pub(crate) struct Card {
    /// Its form's key and its number among those, as in `move-jump-0`, which outlasts most edits.
    pub id: String,
    pub form: &'static Form,
    /// One, except in a goal with several conditions, or a move with parts or requirements.
    pub phrases: Vec<Phrase>,
    /// For a goal, whether it wins or loses.
    pub wins: Option<bool>,
    /// The player in whose block it stands.
    pub owner: Option<String>,
    /// The kind that it declares, or in whose block it stands.
    pub kind: Option<String>,
    /// Where it is written; nowhere if it is a default.
    pub spans: Vec<Span>,
}

impl Card {
    pub(super) fn new(phrase: Phrase) -> Self {
        let form = phrase.form;
        let wins = (form.role == Role::Condition).then_some(!form.is_setback);
        Self {
            id: String::new(),
            form,
            phrases: vec![phrase],
            wins,
            owner: None,
            kind: None,
            spans: Vec::new(),
        }
    }

    fn of(phrases: Vec<Phrase>, span: Span) -> Option<Self> {
        let first = Self::new(phrases.first()?.clone()).at(span);
        Some(Self { phrases, ..first })
    }

    pub(super) fn at(self, span: Span) -> Self {
        Self { spans: vec![span], ..self }
    }

    /// Whether it is a rule that holds only because no other is written.
    pub fn is_default(&self) -> bool {
        self.spans.is_empty() && matches!(self.form.role, Role::Rule | Role::Condition)
    }

    pub fn is_removable(&self, board: &Board) -> bool {
        match self.form.role {
            Role::Setting | Role::Layout => false,
            Role::Player => !board.is_puzzle(),
            Role::Neutral | Role::Kind | Role::Region | Role::Extra | Role::Variant => true,
            Role::Rule | Role::Condition | Role::Requirement => !self.is_default(),
        }
    }

    /// The name of a colour, a kind, a region or a variant.
    pub fn name(&self) -> &str {
        self.phrases.first().and_then(|phrase| phrase.word("name")).unwrap_or_default()
    }

    /// Whether they stand in the same block, or in none.
    pub(super) fn is_beside(&self, other: &Self) -> bool {
        self.owner.as_deref().map(fold) == other.owner.as_deref().map(fold)
    }

    /// The card among some that this one would change places with, to come sooner.
    pub fn forerunner<'c>(&self, cards: &'c [Self]) -> Option<&'c Self> {
        let earlier = cards.iter().take_while(|card| card.id != self.id);
        let is_akin = |card: &&Self| match self.form.sequence {
            Some(sequence) => card.form.sequence == Some(sequence) && card.is_beside(self),
            None => self.form.role == Role::Player && card.form.role == Role::Player,
        };
        earlier.filter(is_akin).last()
    }

    /// Whether it gives a region of this name its meaning for a player.
    pub fn is_region_of(&self, player: &str, name: &str) -> bool {
        let is_theirs = self.owner.as_deref().is_some_and(|owner| fold(owner) == fold(player));
        self.form.role == Role::Region && is_theirs && fold(self.name()) == fold(name)
    }
}

impl Document<'_> {
    /// In the order of the text, but with the settings last. Without a sound layout there are none.
    pub fn cards(&self) -> Vec<Card> {
        let Some(board) = self.board() else { return Vec::new() };
        let mut cards = self.colour_cards(board);
        cards.extend(self.kind_cards(board));
        cards.extend(self.default_rules());
        for statement in &self.statements {
            cards.extend(self.cards_of(statement, board));
        }
        cards.extend(self.print_card());
        cards.extend(self.wrap_card(board));
        let unwritten = catalogue::forms().iter().filter(|form| {
            form.role == Role::Setting
                && suits(form, board)
                && cards.iter().all(|card| card.form.key != form.key)
        });
        let unwritten: Vec<Card> = unwritten.map(|form| Card::new(Phrase::blank(form))).collect();
        cards.extend(unwritten);
        cards.sort_by_key(|card| {
            let is_setting = |form: &Form| form.role == Role::Setting && form.key == card.form.key;
            catalogue::forms().iter().position(is_setting)
        });

        numbered(cards)
    }

    fn cards_of(&self, statement: &Spanned<Statement>, board: &Board) -> Vec<Card> {
        let span = statement.span;
        let phrase = match &statement.value {
            Statement::Title(text) => settings::text("board", text),
            Statement::About(text) => settings::text("about", text),
            Statement::TitleIn(language, text) => {
                settings::text(&format!("board {}", language.code()), text)
            }
            Statement::AboutIn(language, text) => {
                settings::text(&format!("about {}", language.code()), text)
            }
            Statement::Author(text) => settings::text("by", text),
            Statement::Layout(layout) => {
                layouts::read(layout, self.written(span), board.grid().wrap())
            }
            Statement::Line(line) => settings::line(line),
            Statement::First(player) => settings::first(player),
            Statement::Label { region, text } => settings::label(region, text, self),
            Statement::Floors(count) => settings::count("floors", count),
            Statement::DrawAfter(count) => settings::count("draw after", count),
            Statement::Region(name, body) => settings::region(name, body, None, self),
            Statement::Swap => catalogue::blank("swap").map(|swap| swap.with("swap", Value::On)),
            Statement::Rule(rule) => return self.rule_card(rule, span, None).into_iter().collect(),
            Statement::Player { name, rules } => {
                let is_owner = |&seat: &Colour| fold(board.colour_name(seat)) == fold(&name.value);
                let seat = board.seats().find(is_owner);
                let cards =
                    rules.iter().filter_map(|rule| self.rule_card(&rule.value, rule.span, seat));
                return cards
                    .map(|card| Card { owner: Some(name.value.clone()), ..card })
                    .collect();
            }
            Statement::Kind { member, rules } => {
                let cards =
                    rules.iter().filter_map(|rule| self.rule_card(&rule.value, rule.span, None));
                let kind = &member.name.value;
                return cards.map(|card| Card { kind: Some(kind.clone()), ..card }).collect();
            }
            // Each of these is one card's share of several statements.
            Statement::Players(_) | Statement::Neutrals(_) | Statement::Colour { .. } => None,
            Statement::Print(_) | Statement::Wrap(_) => None,
            // These are painted.
            Statement::Remove(_) | Statement::Drawing(_) => None,
            Statement::Claim(_) | Statement::Broken(_) => None,
            // Its card is not of the board that the variants make.
            Statement::Variant(_) => None,
        };
        phrase.map(|phrase| Card::new(phrase).at(span)).into_iter().collect()
    }

    fn rule_card(&self, rule: &Rule, span: Span, owner: Option<Colour>) -> Option<Card> {
        let inside = |region: &Option<_>| Value::inside(region.as_ref(), self);
        let phrase = match rule {
            Rule::Region(name, body) => settings::region(name, body, owner, self)?,
            Rule::Supply(count) => settings::count("supply", count)?,
            Rule::Setup { count, region, last_starts } => settings::count("setup", count)?
                .with("in", inside(region))
                .with("last starts", Value::switch(*last_starts)),
            Rule::Move(parts) => {
                let read = parts.iter().map(|part| moves::read(&part.value, self));
                return Card::of(read.collect::<Option<Vec<_>>>()?.concat(), span);
            }
            Rule::MustTake(which) => effects::must_take(*which)?,
            Rule::Promote { kind, region } => catalogue::blank("promote")?
                .with("kind", Value::word(&kind.value))
                .with("in", Value::region(region, self)),
            Rule::Effect(effect) => effects::read(effect, self)?,
            Rule::TakeBack { least, most, line, along, region } => {
                effects::take_back(least, most, line.as_ref())?
                    .with("along", Value::directions(along))
                    .with("in", inside(region))
            }
            Rule::Score { measure, region: None } => goals::score(measure)?,
            Rule::Score { measure, region } => {
                goals::score(measure)?.with_new("in", inside(region))?
            }
            Rule::Goal { wins, conditions } => {
                let read = conditions.iter().map(|condition| goals::read(&condition.value, self));
                let card = Card::of(read.collect::<Option<_>>()?, span)?;
                return Some(Card { wins: Some(*wins), ..card });
            }
            // It is a field of its player's card.
            Rule::Facing(_) => return None,
            Rule::Broken(_) => return None,
        };
        Some(Card::new(phrase).at(span))
    }

    fn colour_cards(&self, board: &Board) -> Vec<Card> {
        let card = |(index, info): (usize, &ColourInfo)| {
            let key = if index < board.seats().len() { "players" } else { "neutral" };
            let facing = self.facing(&info.name).map(|side| Value::word(side.value.name()));
            let phrase = catalogue::blank(key)?
                .with("name", Value::word(&info.name))
                .with("paint", Value::word(info.paint.to_string()))
                .with("facing", facing);
            Some(Card::new(phrase))
        };
        board.design().colours.iter().enumerate().filter_map(card).collect()
    }

    /// A kind may have several blocks, so its card stands for none of them.
    fn kind_cards(&self, board: &Board) -> Vec<Card> {
        let card = |info: &KindInfo| {
            let symbol = self.statements.iter().find_map(|statement| {
                kinds::declared(&statement.value, &info.name)?.symbol.as_ref()
            });
            let phrase = catalogue::blank("kind")?
                .with("name", Value::word(&info.name))
                .with("symbol", symbol.map(|symbol| Value::word(&symbol.value)));
            Some(Card { kind: Some(info.name.clone()), ..Card::new(phrase) })
        };
        board.design().kinds.iter().filter_map(card).collect()
    }

    /// The side that a player is said to face.
    pub(super) fn facing(&self, player: &str) -> Option<Spanned<Direction>> {
        let blocks = self.statements.iter().filter_map(|statement| match &statement.value {
            Statement::Player { name, rules } if fold(&name.value) == fold(player) => Some(rules),
            _ => None,
        });
        blocks.flatten().find_map(|rule| match rule.value {
            Rule::Facing(side) => Some(Spanned::new(side, rule.span)),
            _ => None,
        })
    }

    fn default_rules(&self) -> Vec<Card> {
        let has = |is_wanted: fn(&Rule) -> bool| self.rules().any(|rule| is_wanted(rule.value));
        let mut keys = Vec::new();
        if !has(|rule| matches!(rule, Rule::Move(_))) {
            keys.push("move roll");
        }
        if !has(|rule| matches!(rule, Rule::Goal { .. } | Rule::Score { .. })) {
            keys.push("line");
        }
        let forms = keys.into_iter().filter_map(catalogue::form);
        forms.map(|form| Card::new(Phrase::initial(form, self.board()))).collect()
    }

    fn wrap_card(&self, board: &Board) -> Option<Card> {
        let spans = self.spans(|statement| matches!(statement, Statement::Wrap(_)));
        let phrase = settings::wrap(board.grid().wrap()).filter(|_| !spans.is_empty())?;
        Some(Card { spans, ..Card::new(phrase) })
    }

    fn print_card(&self) -> Option<Card> {
        let options = self.statements.iter().flat_map(|statement| match &statement.value {
            Statement::Print(options) => options.as_slice(),
            _ => &[],
        });
        let spans = self.spans(|statement| matches!(statement, Statement::Print(_)));
        Some(Card { spans, ..Card::new(settings::print(options, self)?) })
    }
}

/// With their ids.
pub(super) fn numbered(mut cards: Vec<Card>) -> Vec<Card> {
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for card in &mut cards {
        let form = card.form;
        let count = counts.entry(&form.key).or_default();
        card.id = format!("{}-{count}", form.key.replace(' ', "-"));
        *count += 1;
    }
    cards
}

/// Whether a setting could be filled in on this board.
fn suits(setting: &Form, board: &Board) -> bool {
    let grid = board.grid();
    let is_square = grid.tiling() == Tiling::Square;
    match setting.key.as_str() {
        "floors" => is_square && !grid.wrap().is_any() && !grid.has_added_lines(),
        "wrap" => is_square && grid.floors() == 1,
        "first" => !board.is_puzzle(),
        "swap" => board.seats().len() == 2,
        _ => true,
    }
}
