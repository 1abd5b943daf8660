//! The README and the docs.

use std::path::PathBuf;

use crate::support::{files_in, root};

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files_in("docs", "md").into_iter().chain([root().join("README.md")]);
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

#[test]
fn every_example_is_a_sound_board() {
    let mut examples = 0;
    for (path, text) in pages() {
        for block in text.split("```board\n").skip(1) {
            let source = block.split("```").next().unwrap();
            let mistakes = totike::check(source, "example");
            assert!(mistakes.is_empty(), "{}:\n{source}\n{mistakes:?}", path.display());
            examples += 1;
        }
    }
    assert!(examples > 60);
}

#[test]
fn every_link_and_picture_exists() {
    for (path, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        let pictures = text.split("src=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        for target in
            links.chain(pictures).filter(|target| !target.is_empty() && !target.contains("://"))
        {
            assert!(path.with_file_name(target).exists(), "{} links to {target}", path.display());
        }
    }
}

#[test]
fn the_gallery_page_shows_every_board() {
    let page = std::fs::read_to_string(root().join("docs/gallery.md")).unwrap();
    for entry in totike::gallery::entries() {
        let row = match entry.same_as {
            Some(same) => format!("| `{}` | `{same}` |", entry.name),
            None => format!("../out/{}.svg", entry.name),
        };
        assert!(page.contains(&row), "{row}");
    }
}
