//! The part of a line that a repair changes.

use std::ops::Range;

/// The whole words in which two lines differ, taking in `also`: their range in the old line, and
/// their new text.
pub(in crate::syntax) fn difference<'n>(
    old: &str,
    new: &'n str,
    also: Range<usize>,
) -> (Range<usize>, &'n str) {
    let same_start = common_length(old.chars(), new.chars()).min(also.start);
    let same_end = common_length(old[same_start..].chars().rev(), new[same_start..].chars().rev())
        .min(old.len() - also.end);

    // The lengths of what stays, before and after the change.
    let mut head = without_last_word(&old[..same_start]).len();
    let mut tail = without_first_word(&old[old.len() - same_end..]).len();

    // Neither side may be empty, or begin or end with a space, so the change takes in a neighbour.
    let is_cut_short = |head: usize, tail: usize| {
        let changed = [old, new].map(|line| &line[head..line.len() - tail]);
        changed.iter().any(|part| part.is_empty() || part.ends_with(char::is_whitespace))
    };
    if is_cut_short(head, tail) {
        tail = without_first_word(old[old.len() - tail..].trim_start()).len();
    }
    let begins_blank = [old, new].iter().any(|line| line[head..].starts_with(char::is_whitespace));
    if is_cut_short(head, tail) || begins_blank {
        head = without_last_word(old[..head].trim_end()).len();
    }
    (head..old.len() - tail, &new[head..new.len() - tail])
}

/// In bytes.
fn common_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}

fn without_first_word(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_whitespace())
}

fn without_last_word(text: &str) -> &str {
    text.trim_end_matches(|c: char| !c.is_whitespace())
}
