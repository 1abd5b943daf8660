//! Keeps the variants sound when the ground under them changes.

use super::{Target, block, plain};
use crate::board::Board;
use crate::edit::carry::{self, LayoutChange};
use crate::edit::document::Document;
use crate::edit::forms::keeping_start;
use crate::edit::layers::shapes_layout;
use crate::edit::places;
use crate::edit::refusal::EditRefusal;
use crate::syntax::tree::{Change, Statement, Variant};
use crate::variants::Family;

/// Whether it gives names that a variant's statements may use.
fn is_foundation(statement: &Statement) -> bool {
    shapes_layout(statement)
        || matches!(
            statement,
            Statement::Players(_)
                | Statement::Neutrals(_)
                | Statement::Region(..)
                | Statement::Kind { .. }
        )
}

/// Whether a change to any other statement of the board could be at odds with it.
fn is_touchy(variant: &Variant) -> bool {
    variant.changes.iter().any(|change| match &change.value {
        Change::Replace(statement) => is_foundation(&statement.value),
        Change::Also(_) | Change::Without(_) => true,
    })
}

/// The later text, with what each variant draws carried over to the changed board, and the names
/// of the variants that could not follow. Those now say for themselves what the board used to.
pub(super) fn with_variants_kept(
    earlier: &Document,
    later: &Document,
    change: LayoutChange,
) -> Result<(String, Vec<String>), EditRefusal> {
    let mut text = later.text.to_owned();
    let mut left_behind = Vec::new();
    let has_moved = earlier.texts(is_foundation) != later.texts(is_foundation);
    let mut at_risk =
        earlier.variants().filter(|variant| has_moved || is_touchy(variant.value)).peekable();
    if at_risk.peek().is_none() {
        return Ok((text, left_behind));
    }
    let [old_family, new_family] = [earlier.text, later.text].map(Family::parse);
    for variant in at_risk {
        let chosen = [variant.value.name.value.clone()];
        let (Ok(old_choice), Ok(new_choice)) =
            (old_family.choose(&chosen), new_family.choose(&chosen))
        else {
            continue;
        };
        let new_text = plain::source(later.text, &new_family.statements(&new_choice));
        let new = Document::new(&new_text);
        if !has_moved && new.whole_board().is_ok() {
            continue;
        }
        let old_text = plain::source(earlier.text, &old_family.statements(&old_choice));
        let old = Document::new(&old_text);
        let Ok(old_board) = old.whole_board() else { continue };
        let mended = old.accept(carried(&old, old_board, &new, change)).unwrap_or_else(|_| {
            left_behind.extend(chosen.clone());
            old_text.clone()
        });
        if mended != new_text {
            text = block::written_back(
                Target { source: &text, chosen: &chosen },
                &Document::new(&mended),
            )?;
        }
    }
    Ok((text, left_behind))
}

fn carried(old: &Document, old_board: &Board, new: &Document, change: LayoutChange) -> String {
    let text = new.text;
    let is_layout = |statement: &Statement| matches!(statement, Statement::Layout(_));
    let has_own_layout = old.texts(is_layout) == new.texts(is_layout);
    let is_renumbered = change == LayoutChange::Outline
        && new.board().is_some_and(|board| places::is_renumbered(old_board.grid(), board.grid()));
    let text = match change {
        LayoutChange::Points(..) if !has_own_layout => carry::carried_over(old, text, change),
        LayoutChange::Points(..) => carry::carried_over(old, text, LayoutChange::Gaps),
        _ if new.whole_board().is_ok() && !is_renumbered => text.to_owned(),
        _ => carry::carried_over(old, &old.with_gaps_kept(new), change),
    };

    // A start picture knows a colour or a kind by its first letter.
    let Some(board) = Document::new(&text).into_board() else { return text };
    let names = |board: &Board| -> Vec<String> {
        let kinds = board.design().kinds.iter().map(|kind| kind.name.clone());
        board.colours().map(|colour| board.colour_name(colour).to_owned()).chain(kinds).collect()
    };
    let [before, after] = [old_board, &board].map(names);
    if before == after && old_board.design().kinds == board.design().kinds {
        return text;
    }
    let lost = before.iter().find(|name| !after.contains(name));
    let gained = after.iter().find(|name| !before.contains(name));
    let renamed = |name: &str| match lost.zip(gained) {
        Some((lost, gained)) if lost == name => gained.clone(),
        _ => name.to_owned(),
    };
    keeping_start(old_board, text, renamed)
}

/// A variant that was changed on top of others must still be sound without them.
pub(super) fn check_alone(target: Target, later: &str) -> Result<(), EditRefusal> {
    let [_, .., name] = target.chosen else { return Ok(()) };
    let alone = |source: &str| {
        let family = Family::parse(source);
        let choice = family.choose(&[name]).map_err(|_| EditRefusal::Gone)?;
        Ok(plain::source(source, &family.statements(&choice)))
    };
    let accepted = Document::new(&alone(target.source)?).accept(alone(later)?);
    accepted.map(drop).map_err(|refusal| match refusal {
        EditRefusal::Mistake { cause } => EditRefusal::SpoilsVariant { name: name.clone(), cause },
        other => other,
    })
}
