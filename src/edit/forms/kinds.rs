//! Kinds of marble: adding, removing and renaming them, and their symbols.
//!
//! Like a colour, a kind is known to a start picture by a letter, so each edit here ends by putting
//! the start marbles back as they were.

use super::colours::keeping_start;
use super::names;
use crate::board::Board;
use crate::edit::document::Document;
use crate::edit::refusal::{EditRefusal, Edited};
use crate::messages::{Language, Message, messages};
use crate::syntax::Meaning;
use crate::syntax::tree::{Member, Rule, Statement};
use crate::text::fold;

messages! {
    /// Each is written into a source, so it must be one word. No two begin with the same letter.
    enum NewKind {
        King,
        Tower,
        Runner,
        Horse,
        Guard,
        Scout,
        Fox,
        Wizard,
    }
}

pub(super) fn declared<'s>(statement: &'s Statement, kind: &str) -> Option<&'s Member> {
    let Statement::Kind { member, .. } = statement else { return None };
    (fold(&member.name.value) == fold(kind)).then_some(member)
}

/// Whether a colour or a kind is called so.
pub(super) fn names_marbles(board: &Board, name: &str) -> bool {
    names::has_colour(board, name)
        || board.design().kinds.iter().any(|kind| fold(&kind.name) == fold(name))
}

impl Document<'_> {
    pub(super) fn with_new_kind(&self, language: Language) -> Edited {
        use NewKind::{Fox, Guard, Horse, King, Runner, Scout, Tower, Wizard};
        let board = self.whole_board()?;
        let all = [King, Tower, Runner, Horse, Guard, Scout, Fox, Wizard];
        let mut names = Vec::from(all.map(|name| Message::from(name).word(language)));
        names.retain(|name| !names::has_colour(board, name));
        let name = self.unused_name(Meaning::Kind, &names);
        Ok(keeping_start(board, self.with_statement(&format!("kind {name}")), str::to_owned))
    }

    /// Its moves and the promotions to it go with it, and its start marbles stay as plain ones.
    pub(super) fn without_kind(&self, kind: &str) -> Edited {
        let board = self.whole_board()?;
        let promotes = |rule: &Rule| matches!(rule, Rule::Promote { kind: to, .. } if fold(&to.value) == fold(kind));
        let mut spans = self.spans(|statement| declared(statement, kind).is_some());
        spans.extend(self.spans_of_rules(promotes));
        spans.sort_unstable();
        let text = self.without_spans(&spans);
        let text = keeping_start(board, text, str::to_owned);
        // Without its declaration, a kind's name reads as a colour's.
        names::unless_used(names::unless_used(text, Meaning::Kind, kind)?, Meaning::Colour, kind)
    }

    pub(super) fn with_kind_renamed(&self, old: &str, new: &str) -> Edited {
        let board = self.whole_board()?;
        if fold(old) != fold(new) && names_marbles(board, new) {
            return Err(EditRefusal::NameTaken { name: Message::quoted(new) });
        }
        let text = self.renamed(Meaning::Kind, old, new);
        Ok(keeping_start(board, text, |name| if name == old { new } else { name }.to_owned()))
    }

    /// Without a symbol it goes by its first letter.
    pub(super) fn with_kind_symbol(&self, kind: &str, typed: &str) -> Edited {
        let board = self.whole_board()?;
        let symbol = typed.trim();
        if symbol.contains(|it: char| it.is_whitespace() || ",#{}".contains(it)) {
            return Err(EditRefusal::BadSymbol);
        }
        let members = self.statements.iter().filter_map(|it| declared(&it.value, kind));
        let changes = members.enumerate().map(|(place, Member { name, symbol: old })| {
            let span = name.span.to(old.as_ref().unwrap_or(name).span);
            let is_shown = place == 0 && !symbol.is_empty();
            (
                span,
                if is_shown { format!("{} as {symbol}", name.value) } else { name.value.clone() },
            )
        });
        Ok(keeping_start(board, self.rewrite(changes), str::to_owned))
    }
}
