//! Finding one's way around a text: what `irlab::Navigator` is asked, and what it answers.

use serde::{Deserialize, Serialize};

use crate::{Edit, Edition};

/// What one of the page's editors asks about its text.
#[derive(Debug, Serialize, Deserialize)]
pub struct EditorRequest {
    /// The input is editor 0, and the result editor 1.
    pub editor: u8,
    /// Left out if the worker has it from an earlier request.
    pub document: Option<Document>,
    /// A [`Query`] as JSON, which the page hands on unread.
    pub query: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub text: String,
    pub edition: Option<Edition>,
    pub dialect: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Query {
    Structure {},
    Hover { at: u32 },
    Mentions { at: u32 },
    Complete { at: u32, asked: bool },
    Rename { at: u32, name: String },
    Format {},
    Graph(GraphRequest),
}

/// To the [`Query`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Answer {
    Structure(Structure),
    Hover(Option<Hover>),
    Mentions(Option<Mentions>),
    Complete(Option<Completions>),
    Rename(Revision),
    Format(Revision),
    Graph(Option<Drawing>),
}

/// A stretch of an editor's text that is underlined, or that has a badge before it. It counts UTF-16 code units.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TextMark {
    pub from: u32,
    pub to: u32,
    pub tone: Tone,
    /// Shown when the mouse rests on it.
    pub title: String,
    /// A word such as `met`, in place of the underline.
    pub badge: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Tone {
    Error,
    Warning,
    Remark,
    Valid,
    /// Another place that matters to a problem.
    Related,
    /// irlab could not check it.
    Unchecked,
}

/// What all offsets count, those of an [`Edit`] too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Units {
    #[default]
    Bytes,
    /// As a browser or a language server does.
    Utf16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Extent {
    pub start: u32,
    pub end: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Structure {
    /// What can be hidden, in the order of the text. No two start on one line.
    pub folds: Vec<Extent>,
    pub outline: Vec<OutlineItem>,
}

/// A function, or another op that defines a symbol.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OutlineItem {
    pub name: String,
    /// A function's type, or else the op's name.
    pub detail: String,
    /// How many other items it is inside.
    pub depth: u32,
    pub place: Extent,
}

/// Where the name of one value, block, symbol or alias is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mentions {
    /// With its sigil.
    pub name: String,
    pub definition: Option<Extent>,
    /// In the order of the text, the definition among them.
    pub all: Vec<Extent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hover {
    pub place: Extent,
    /// IR, such as `%sum : i32`.
    pub title: String,
    pub facts: Vec<Fact>,
    /// The ids of the rules that follow from an op's definition.
    pub rules: Vec<String>,
    /// The name of an op that has a definition.
    pub op: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fact {
    pub label: String,
    pub entries: Vec<FactEntry>,
}

/// A piece of IR, followed by some words. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FactEntry {
    pub code: String,
    pub words: String,
    /// Where in the text it is.
    pub place: Option<Extent>,
}

/// What an op's definition says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpReference {
    pub name: String,
    /// A typical use, with names in place of what is to be filled in.
    pub syntax: String,
    pub facts: Vec<Fact>,
    /// The ids of the rules that follow from the definition. The op's hooks may check more.
    pub rules: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Completions {
    /// What a choice replaces.
    pub place: Extent,
    /// The best first.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub label: String,
    pub kind: ChoiceKind,
    pub detail: String,
    /// What to insert, if not the label. Each `${name}` is to be filled in, and a tab is one level of indentation.
    pub snippet: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ChoiceKind {
    Op,
    Value,
    Block,
    Symbol,
    Type,
    Attribute,
    Keyword,
}

/// The outcome of renaming or formatting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revision {
    /// In the order of the text.
    pub edits: Vec<Edit>,
    /// Why it was not done, or not everywhere.
    pub refusal: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum GraphKind {
    #[default]
    Control,
    Data,
    Calls,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GraphRequest {
    pub kind: GraphKind,
    /// The cursor, which chooses the function and selects a node.
    pub at: u32,
    /// Lay the dominator tree over the control flow.
    pub dominators: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    /// Such as "Data flow of @main".
    pub title: String,
    /// A whole SVG file. Its elements of the class `node` are in the order of `nodes`.
    pub svg: String,
    pub width: i32,
    pub height: i32,
    pub nodes: Vec<DrawnNode>,
    /// By the nodes' indices.
    pub edges: Vec<(u32, u32)>,
    pub selected: Option<u32>,
    /// More than there are `nodes`, if those are only the neighbourhood of the selection.
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawnNode {
    pub lines: Vec<String>,
    pub place: Extent,
    /// Its middle.
    pub x: i32,
    pub y: i32,
    /// The index of its immediate dominator, if that is drawn.
    pub dominator: Option<u32>,
}
