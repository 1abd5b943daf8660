//! A file's statements, sorted by kind.

use super::repeats::{GivenTwice, keyword, once, said_twice};
use super::reporter::Reporter;
use crate::diagnostic::Span;
use crate::messages::Language;
use crate::syntax::tree::{
    Claim, Drawing, FreeLine, Layout, Member, Number, PrintOption, Region, RegionBody, Rule,
    Spanned, Statement, Topic, Word, Wrap,
};

/// What `board` and `about` say in one language.
#[derive(Default)]
pub(super) struct Texts<'t> {
    pub title: Option<Spanned<&'t str>>,
    pub about: Vec<Spanned<&'t str>>,
}

impl<'t> Texts<'t> {
    pub fn all(&self) -> impl Iterator<Item = &Spanned<&'t str>> {
        self.title.iter().chain(&self.about)
    }
}

#[derive(Clone, Copy)]
pub(super) struct WrittenRule<'t> {
    pub rule: Spanned<&'t Rule>,
    /// The name of the `kind` block in which it stands.
    pub kind: Option<&'t Word>,
}

impl<'t> WrittenRule<'t> {
    pub fn in_block(rule: &'t Spanned<Rule>, kind: Option<&'t Word>) -> Self {
        Self { rule: Spanned::new(&rule.value, rule.span), kind }
    }
}

#[derive(Default)]
pub(super) struct Outline<'t> {
    pub texts: Texts<'t>,
    pub translations: Vec<(Language, Texts<'t>)>,
    pub author: Option<Spanned<&'t str>>,
    pub layout: Option<Spanned<&'t Layout>>,
    pub floors: Option<Spanned<Number>>,
    pub wraps: Vec<Spanned<Wrap>>,
    pub removals: Vec<&'t Region>,
    pub lines: Vec<Spanned<&'t FreeLine>>,
    pub regions: Vec<(&'t Word, &'t RegionBody)>,
    pub drawings: Vec<Spanned<&'t Drawing>>,
    pub players: Option<Spanned<&'t [Member]>>,
    pub first: Option<Spanned<&'t Word>>,
    pub neutrals: Vec<&'t Member>,
    pub paints: Vec<(&'t Word, &'t Word)>,
    /// Those for all players, the moves of the `kind` blocks among them.
    pub rules: Vec<WrittenRule<'t>>,
    pub blocks: Vec<(&'t Word, &'t [Spanned<Rule>])>,
    pub kinds: Vec<&'t Member>,
    pub swap: Option<Spanned<()>>,
    pub draw_after: Option<Spanned<Number>>,
    pub claims: Vec<Spanned<&'t Claim>>,
    pub labels: Vec<(&'t Region, &'t Word)>,
    pub print: Vec<&'t Spanned<PrintOption>>,
}

impl<'t> Outline<'t> {
    pub fn new(statements: &'t [Spanned<Statement>], reporter: &mut Reporter) -> Self {
        let mut outline = Self::default();
        for statement in statements {
            outline.add(&statement.value, statement.span, reporter);
        }
        outline
    }

    /// The common rules, and those of every block.
    pub fn spanned_rules(&self) -> impl Iterator<Item = Spanned<&'t Rule>> {
        let in_blocks = self.blocks.iter().flat_map(|&(_, rules)| rules);
        let own = in_blocks.map(|rule| Spanned::new(&rule.value, rule.span));
        self.rules.iter().map(|written| written.rule).chain(own)
    }

    pub fn all_rules(&self) -> impl Iterator<Item = &'t Rule> {
        self.spanned_rules().map(|rule| rule.value)
    }

    /// The `region` statements of the `player` blocks, each after its player's name.
    pub fn own_regions(&self) -> impl Iterator<Item = (&'t Word, &'t Word, &'t RegionBody)> {
        self.blocks.iter().flat_map(|&(player, rules)| {
            rules.iter().filter_map(move |rule| match &rule.value {
                Rule::Region(name, body) => Some((player, name, body)),
                _ => None,
            })
        })
    }

    fn add(&mut self, statement: &'t Statement, span: Span, reporter: &mut Reporter) {
        match statement {
            Statement::Title(title) => {
                once(&mut self.texts.title, title.as_str(), span, keyword("board"), reporter)
            }
            Statement::About(about) => self.texts.about.push(Spanned::new(about, span)),
            Statement::TitleIn(language, title) => {
                let what = GivenTwice::Title { language: language.code() };
                once(&mut self.texts_in(*language).title, title.as_str(), span, what, reporter)
            }
            Statement::AboutIn(language, about) => {
                self.texts_in(*language).about.push(Spanned::new(about, span))
            }
            Statement::Author(author) => {
                once(&mut self.author, author.as_str(), span, keyword("by"), reporter)
            }
            Statement::Layout(layout) => {
                once(&mut self.layout, layout, span, keyword("layout"), reporter)
            }
            Statement::Floors(floors) => {
                once(&mut self.floors, *floors, span, keyword("floors"), reporter)
            }
            Statement::Wrap(sides) => self.add_wrap(*sides, span, reporter),
            Statement::Line(line) => self.lines.push(Spanned::new(line, span)),
            Statement::Remove(region) => self.removals.push(region),
            Statement::Region(name, body) => self.regions.push((name, body)),
            Statement::Drawing(drawing) => self.drawings.push(Spanned::new(drawing, span)),
            Statement::Players(players) => {
                once(&mut self.players, players.as_slice(), span, keyword("players"), reporter)
            }
            Statement::First(name) => once(&mut self.first, name, span, keyword("first"), reporter),
            Statement::Neutrals(neutrals) => self.neutrals.extend(neutrals),
            Statement::Colour { name, paint } => self.paints.push((name, paint)),
            Statement::Rule(rule) => {
                self.rules.push(WrittenRule { rule: Spanned::new(rule, span), kind: None })
            }
            Statement::Player { name, rules } => {
                note_doubts(rules, reporter);
                self.blocks.push((name, rules));
            }
            Statement::Kind { member, rules } => {
                note_doubts(rules, reporter);
                self.kinds.push(member);
                self.rules.extend(
                    rules.iter().map(|rule| WrittenRule::in_block(rule, Some(&member.name))),
                );
            }
            Statement::Swap => once(&mut self.swap, (), span, keyword("swap"), reporter),
            Statement::DrawAfter(moves) => {
                once(&mut self.draw_after, *moves, span, keyword("draw after"), reporter)
            }
            Statement::Claim(claim) => self.claims.push(Spanned::new(claim, span)),
            Statement::Print(options) => self.print.extend(options),
            Statement::Label { region, text } => self.labels.push((region, text)),
            // Those that were chosen have been applied by now.
            Statement::Variant(_) => {}
            Statement::Broken(topic) => reporter.doubts.add(*topic),
        }
    }

    fn texts_in(&mut self, language: Language) -> &mut Texts<'t> {
        let known = self.translations.iter().position(|(other, _)| *other == language);
        let index = known.unwrap_or(self.translations.len());
        if known.is_none() {
            self.translations.push((language, Texts::default()));
        }
        &mut self.translations[index].1
    }

    fn add_wrap(&mut self, sides: Wrap, span: Span, reporter: &mut Reporter) {
        if self.wraps.iter().all(|earlier| earlier.value != sides) {
            return self.wraps.push(Spanned::new(sides, span));
        }
        let statement = match sides {
            Wrap::EastWest => "wrap east-west",
            Wrap::NorthSouth => "wrap north-south",
        };
        reporter.add(said_twice(keyword(statement), span));
    }
}

fn note_doubts(block: &[Spanned<Rule>], reporter: &mut Reporter) {
    for rule in block {
        if let Rule::Broken(topic) = rule.value {
            reporter.doubts.add(topic);
            reporter.doubts.add(Topic::Rules);
        }
    }
}
