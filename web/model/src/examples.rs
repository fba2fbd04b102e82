//! The examples menu, read from `web/lessons/examples`. `docs/development.md` describes the files.

use crate::state::{FunctionCall, State};

/// Each group's title, and the id and text of its files.
type Folder = (&'static str, &'static [(&'static str, &'static str)]);
const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

const END_OF_DEFINITIONS: &str = "\n// ----- input";

pub struct Group {
    pub title: &'static str,
    pub examples: Vec<Example>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Example {
    pub id: &'static str,
    pub title: &'static str,
    pub pipeline: &'static str,
    header: &'static str,
    pub dialect: &'static str,
    pub source: &'static str,
}

/// A folder with an empty title is not in the menu.
pub fn groups() -> impl Iterator<Item = Group> {
    folders().filter(|group| !group.title.is_empty())
}

fn folders() -> impl Iterator<Item = Group> {
    FOLDERS.iter().map(|(title, files)| Group {
        title: title.trim(),
        examples: files.iter().map(|(id, text)| Example::parse(id, text)).collect(),
    })
}

/// In menu order. The page opens on the first.
pub fn all() -> impl Iterator<Item = Example> {
    folders().flat_map(|group| group.examples)
}

/// The first that runs this pass alone, without an error.
pub fn for_pass(name: &str) -> Option<Example> {
    all().find(|example| example.pipeline == name && example.errors().next().is_none())
}

pub fn find(id: &str) -> Option<Example> {
    all().find(|example| example.id == id)
}

impl Example {
    fn parse(id: &'static str, text: &'static str) -> Self {
        let mut example = Example { id, source: text, ..Example::default() };
        while let Some((line, rest)) = example.source.split_once('\n') {
            match line.trim_end().split_once(": ") {
                Some(("// title", title)) => example.title = title,
                Some(("// passes", pipeline)) => example.pipeline = pipeline,
                Some(("// error" | "// run" | "// arg", _)) => {}
                _ => break,
            }
            example.source = rest;
        }
        let header = &text[..text.len() - example.source.len()];
        let (dialect, source) = example.source.split_once(END_OF_DEFINITIONS).unwrap_or(("", example.source));
        Example { header, dialect: dialect.trim_start(), source: source.trim_start(), ..example }
    }

    /// Part of the message of each error that the example has on purpose.
    pub fn errors(&self) -> impl Iterator<Item = &'static str> {
        self.header_lines("// error: ")
    }

    fn header_lines(&self, start: &'static str) -> impl Iterator<Item = &'static str> {
        self.header.lines().filter_map(move |line| line.strip_prefix(start))
    }

    pub fn state(&self) -> State {
        let (source, dialect) = (self.source.into(), self.dialect.into());
        let arguments = self.header_lines("// arg: ").map(Into::into).collect();
        let run = self.header_lines("// run: ").next().map(|name| FunctionCall {
            function: name.into(),
            arguments,
            seed: None,
        });
        State { source, dialect, run, pipeline: self.pipeline.into(), ..State::default() }
    }
}
