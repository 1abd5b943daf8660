//! A file's statements, sorted by kind.

use super::repeats::{keyword, once};
use super::reporter::Reporter;
use crate::diagnostic::Span;
use crate::syntax::tree::{
    Claim, Drawing, Layout, Member, Number, PrintOption, Region, RegionBody, Rule, Spanned,
    Statement, Word,
};

#[derive(Default)]
pub(super) struct Outline<'t> {
    pub title: Option<Spanned<&'t str>>,
    pub about: Vec<Spanned<&'t str>>,
    pub author: Option<Spanned<&'t str>>,
    pub layout: Option<Spanned<&'t Layout>>,
    pub floors: Option<Spanned<Number>>,
    pub removals: Vec<&'t Region>,
    pub regions: Vec<(&'t Word, &'t RegionBody)>,
    pub drawings: Vec<Spanned<&'t Drawing>>,
    pub players: Option<Spanned<&'t [Member]>>,
    pub neutrals: Vec<&'t Member>,
    pub paints: Vec<(&'t Word, &'t Word)>,
    pub rules: Vec<Spanned<&'t Rule>>,
    pub blocks: Vec<(&'t Word, &'t [Spanned<Rule>])>,
    pub draw_after: Option<Spanned<Number>>,
    pub claims: Vec<Spanned<&'t Claim>>,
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

    /// The common rules, and those of every `player` block.
    pub fn all_rules(&self) -> impl Iterator<Item = &'t Rule> {
        let common = self.rules.iter().map(|rule| rule.value);
        let in_blocks = self.blocks.iter().flat_map(|&(_, rules)| rules).map(|rule| &rule.value);
        common.chain(in_blocks)
    }

    fn add(&mut self, statement: &'t Statement, span: Span, reporter: &mut Reporter) {
        match statement {
            Statement::Title(title) => {
                once(&mut self.title, title.as_str(), span, keyword("board"), reporter)
            }
            Statement::About(about) => self.about.push(Spanned::new(about, span)),
            Statement::Author(author) => {
                once(&mut self.author, author.as_str(), span, keyword("by"), reporter)
            }
            Statement::Layout(layout) => {
                once(&mut self.layout, layout, span, keyword("layout"), reporter)
            }
            Statement::Floors(floors) => {
                once(&mut self.floors, *floors, span, keyword("floors"), reporter)
            }
            Statement::Remove(region) => self.removals.push(region),
            Statement::Region(name, body) => self.regions.push((name, body)),
            Statement::Drawing(drawing) => self.drawings.push(Spanned::new(drawing, span)),
            Statement::Players(players) => {
                once(&mut self.players, players.as_slice(), span, keyword("players"), reporter)
            }
            Statement::Neutrals(neutrals) => self.neutrals.extend(neutrals),
            Statement::Colour { name, paint } => self.paints.push((name, paint)),
            Statement::Rule(rule) => self.rules.push(Spanned::new(rule, span)),
            Statement::Player { name, rules } => self.blocks.push((name, rules)),
            Statement::DrawAfter(moves) => {
                once(&mut self.draw_after, *moves, span, keyword("draw after"), reporter)
            }
            Statement::Claim(claim) => self.claims.push(Spanned::new(claim, span)),
            Statement::Print(options) => self.print.extend(options),
            Statement::TitleIn(..) | Statement::AboutIn(..) | Statement::Label { .. } => {}
            Statement::Wrap(_) | Statement::Line(_) | Statement::First(_) => {}
            Statement::Variant(_) => {}
            Statement::Broken(topic) => reporter.doubts.add(*topic),
        }
    }
}
