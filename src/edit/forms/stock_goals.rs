//! A goal that suits a new shape, as long as the designer has set none of their own.

use super::form::Form;
use crate::diagnostic::{Code, Span};
use crate::edit::document::Document;
use crate::messages::{Message, messages};
use crate::syntax::tree::{Rule, Statement};

/// That of a new board, and of one that names none.
const USUAL: &str = "win when line 4";
const SHORT: &str = "win when line 3";
const SURROUND: &str = "win when surround enemy";
const APART: &str = "lose when line 2";
const STOCK: [&str; 4] = [USUAL, SHORT, SURROUND, APART];

messages! {
    pub(crate) enum GoalNews {
        Replaced { goal: Message },
        Unfit,
    }
}

/// On these tilings a line of three is rare or impossible. They get the goals of their starters.
fn best_for(layout: &Form) -> &'static str {
    match layout.key.strip_prefix("layout tiling ") {
        Some("snub-hexagons" | "snub-squares" | "tetrakis" | "triakis" | "kisrhombille") => {
            SURROUND
        }
        Some("florets" | "cairo" | "houses") => APART,
        _ => USUAL,
    }
}

fn is_goal(statement: &Statement) -> bool {
    matches!(statement, Statement::Rule(Rule::Goal { .. } | Rule::Score { .. }))
}

fn is_unwinnable(text: &str) -> bool {
    crate::compile(text, "").diagnostics().iter().any(|fault| fault.code() == Code::Unwinnable)
}

impl Document<'_> {
    /// With a goal that can be reached on its layout, if it has a stock one that cannot.
    pub(super) fn with_fitting_goal(&self, layout: &Form) -> String {
        if !self.has_stock_goal() || !is_unwinnable(self.text) {
            return self.text.to_owned();
        }
        let with_goal = |goal| match self.spans(is_goal)[..] {
            [old] => self.rewrite([(old, goal)]),
            _ => self.with_statement(goal),
        };
        let mut texts = [best_for(layout)].into_iter().chain(STOCK).map(with_goal);
        let playable = texts.find(|text| crate::compile(text, "").board().is_some());
        playable.unwrap_or_else(|| self.text.to_owned())
    }

    /// Beside other rules, any goal but the usual one has been chosen to go with them.
    fn has_stock_goal(&self) -> bool {
        let rules = self.spans(|old| matches!(old, Statement::Rule(_) | Statement::Kind { .. }));
        let is_one_of = |goals: &[&str], span: Span| goals.contains(&self.written(span));
        let is_for_all = self.spans(|old| matches!(old, Statement::Player { .. })).is_empty();
        is_for_all
            && match self.spans(is_goal)[..] {
                [] => true,
                [goal] => {
                    is_one_of(&[USUAL], goal) || (rules.len() == 1 && is_one_of(&STOCK, goal))
                }
                _ => false,
            }
    }

    /// What a new shape has meant for the goal.
    pub(in crate::edit) fn goal_news(&self, later: &Document) -> Option<GoalNews> {
        let goals = later.texts(is_goal);
        match goals[..] {
            [goal] if STOCK.contains(&goal) && self.texts(is_goal) != goals => {
                Some(GoalNews::Replaced { goal: Message::quoted(goal) })
            }
            _ => {
                (is_unwinnable(later.text) && !is_unwinnable(self.text)).then_some(GoalNews::Unfit)
            }
        }
    }
}
