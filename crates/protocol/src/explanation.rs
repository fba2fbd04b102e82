//! What is worked out for one diagnostic, when someone looks at it.

use serde::{Deserialize, Serialize};

use crate::{Place, RunRequest};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainRequest {
    pub run: RunRequest,
    /// An index into the diagnostics that `run` gives.
    pub diagnostic: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub picture: Option<Picture>,
    /// The best first, and the guesses last. Each has been tried: the error goes away, and it causes no other.
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// Code in it is in backticks, as in all titles, captions and help.
    pub title: String,
    /// In order, and not overlapping.
    pub edits: Vec<Edit>,
    /// It makes up something that the text does not say, such as a value or a signedness.
    #[serde(default)]
    pub guess: bool,
    /// The pipeline to run from now on. A fix that has one makes no edits.
    #[serde(default)]
    pub pipeline: Option<String>,
}

impl Fix {
    /// One that is no guess.
    pub fn new(title: impl Into<String>, edits: Vec<Edit>) -> Self {
        Self { title: title.into(), edits, guess: false, pipeline: None }
    }
}

/// Replaces the UTF-8 bytes `start..end` of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edit {
    pub start: u32,
    pub end: u32,
    pub text: String,
}

impl Edit {
    /// `text` with all of the edits, which must be in order and not overlap.
    pub fn apply(edits: &[Self], text: &str) -> String {
        let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
        for edit in edits {
            result.push_str(&text[copied..edit.start as usize]);
            result.push_str(&edit.text);
            copied = edit.end as usize;
        }
        result + &text[copied..]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Picture {
    /// A dozen blocks at most, in the order of the text. `path` goes from the entry block to the use.
    Blocks { caption: String, blocks: Vec<BlockBox>, edges: Vec<(u32, u32)>, path: Vec<u32> },
    /// Regions within each other, with one definition and one use somewhere in them.
    Regions { caption: String, root: RegionBox },
    /// Two lists of types, with a cell for each type.
    Signatures([Row; 2]),
    /// Two types, whose cells together spell each.
    Types([Row; 2]),
    /// Sizes or indices, with a column for each dimension.
    Table { caption: String, rows: Vec<Row> },
}

/// A short piece of text in a picture, and the source that it stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub text: String,
    pub place: Option<Place>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Plain,
    Definition,
    Use,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockBox {
    pub label: Mark,
    pub lines: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RegionBox {
    pub label: Mark,
    /// No use may reach out of it.
    pub is_isolated: bool,
    pub items: Vec<RegionItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RegionItem {
    Line(Mark),
    Region(RegionBox),
}

/// All rows of a picture have the same number of cells. A cell is empty where only another row has something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub title: String,
    pub place: Option<Place>,
    pub cells: Vec<Cell>,
    /// For a whole signature, what follows its arrow.
    pub results: Option<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub text: String,
    pub differs: bool,
}
