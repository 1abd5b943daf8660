//! A file's statements, sorted by kind.

use super::report::Report;
use crate::diagnostic::{Code, Diagnostic, Span};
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
    pub fn new(statements: &'t [Spanned<Statement>], report: &mut Report) -> Self {
        let mut outline = Self::default();
        for statement in statements {
            outline.file(&statement.value, statement.span, report);
        }
        outline
    }

    fn file(&mut self, statement: &'t Statement, span: Span, report: &mut Report) {
        match statement {
            Statement::Title(title) => {
                once(&mut self.title, title.as_str(), span, "`board`", report)
            }
            Statement::About(about) => self.about.push(Spanned::new(about, span)),
            Statement::Author(author) => {
                once(&mut self.author, author.as_str(), span, "`by`", report)
            }
            Statement::Layout(layout) => once(&mut self.layout, layout, span, "`layout`", report),
            Statement::Floors(floors) => once(&mut self.floors, *floors, span, "`floors`", report),
            Statement::Remove(region) => self.removals.push(region),
            Statement::Region(name, body) => self.regions.push((name, body)),
            Statement::Drawing(drawing) => self.drawings.push(Spanned::new(drawing, span)),
            Statement::Players(players) => {
                once(&mut self.players, players.as_slice(), span, "`players`", report)
            }
            Statement::Neutrals(neutrals) => self.neutrals.extend(neutrals),
            Statement::Colour { name, paint } => self.paints.push((name, paint)),
            Statement::Rule(rule) => self.rules.push(Spanned::new(rule, span)),
            Statement::Player { name, rules } => self.blocks.push((name, rules)),
            Statement::DrawAfter(moves) => {
                once(&mut self.draw_after, *moves, span, "`draw after`", report)
            }
            Statement::Claim(claim) => self.claims.push(Spanned::new(claim, span)),
            Statement::Print(options) => self.print.extend(options),
            Statement::Broken(topic) => report.doubts.add(*topic),
        }
    }
}

/// Fills a slot that may be filled only once.
pub(super) fn once<T>(
    slot: &mut Option<Spanned<T>>,
    value: T,
    span: Span,
    what: &str,
    report: &mut Report,
) {
    match slot {
        Some(_) => report.add(said_twice(what, span)),
        None => *slot = Some(Spanned::new(value, span)),
    }
}

pub(super) fn said_twice(what: &str, span: Span) -> Diagnostic {
    let help = match what {
        "`players`" => {
            "Name them all on one line, with commas between, and take the other line away."
        }
        "`by`" => "Name everybody in one text, and take the other line away.",
        "`in`" | "`from`" => "Join the two regions with `+`, after the first one.",
        _ => "Keep the one that you mean, and take the other away.",
    };
    Diagnostic::new(Code::SaidTwice, format!("{what} is given a second time"), help).at(span)
}
