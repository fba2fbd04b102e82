use irlab_protocol::Edit;
use irlab_web_model::changes::{Change, Hunk, Piece, changes, preview};

const TEXT: &str = "🎉 one two\n例 three\n";

fn edit(old: &str, new: &str) -> Edit {
    let start = TEXT.find(old).unwrap() as u32;
    Edit { start, end: start + old.len() as u32, text: new.into() }
}

#[test]
fn changes_count_as_the_browser_does() {
    assert_eq!(
        changes(&[edit("one", "é"), edit("three", "")], TEXT),
        [Change { from: 3, to: 6, insert: "é".into() }, Change { from: 13, to: 18, insert: "".into() }]
    );
}

#[test]
fn a_preview_has_a_hunk_for_each_line() {
    let show = |Hunk { line, pieces }| {
        let piece = |piece| match piece {
            Piece::Kept(text) => text,
            Piece::Removed(text) => format!("[-{text}]"),
            Piece::Added(text) => format!("[+{text}]"),
        };
        format!("{line}: {}", pieces.into_iter().map(piece).collect::<String>())
    };
    let hunks = preview(&[edit("one", "1"), edit("two", ""), edit("例", "3")], TEXT);
    assert_eq!(hunks.into_iter().map(show).collect::<Vec<_>>(), ["1: 🎉 [-one][+1] [-two]", "2: [-例][+3] three"]);
}
