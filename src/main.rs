//! The `totike` command.

fn main() {}
