//! The statements of a choice of variants.

use rustc_hash::FxHashSet;

use super::subjects;
use crate::syntax::tree::{Change, Spanned, Statement, Subject, Variant};

/// A board's statements after each variant in turn has changed them.
pub(super) fn apply(board: &[Spanned<Statement>], chosen: &[&Variant]) -> Vec<Spanned<Statement>> {
    let is_claim = |statement: &Spanned<Statement>| matches!(statement.value, Statement::Claim(_));
    let mut statements = board.to_vec();
    if !chosen.is_empty() {
        statements.retain(|statement| !is_claim(statement));
    }
    for variant in chosen {
        remove(&mut statements, &replaced_by(variant));
        statements.extend(variant.statements().cloned());
    }
    if chosen.len() > 1 {
        statements.retain(|statement| !is_claim(statement));
    }
    statements
}

pub(super) fn remove(statements: &mut Vec<Spanned<Statement>>, replaced: &FxHashSet<Subject>) {
    statements.retain_mut(|statement| outlasts(&mut statement.value, replaced));
}

pub(super) fn replaced_by(variant: &Variant) -> FxHashSet<Subject> {
    let subjects = variant.changes.iter().flat_map(|change| match &change.value {
        Change::Replace(statement) => subjects::of(&statement.value),
        Change::Also(_) => Vec::new(),
        Change::Without(subject) => vec![subject.clone()],
    });
    subjects.collect()
}

/// Takes out of a statement what is replaced, and says whether anything is left.
fn outlasts(statement: &mut Statement, replaced: &FxHashSet<Subject>) -> bool {
    if let Statement::Print(options) = statement {
        options.retain(|option| !replaced.contains(&subjects::of_setting(option)));
        return !options.is_empty();
    }
    !subjects::of(statement).iter().any(|subject| replaced.contains(subject))
}
