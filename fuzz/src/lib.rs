//! What must hold for any input, and the project's own examples to start from.

mod bytecode;
mod definitions;
mod edits;
mod examples;
mod extraction;
mod link;
mod passes;
mod reading;
mod tablegen;

use fastrand::Rng;

pub struct Target {
    pub name: &'static str,
    input: Input,
}

enum Input {
    Text { check: fn(&str) -> bool, seeds: fn() -> Vec<String> },
    Bytecode,
}

pub static TARGETS: &[Target] = &[
    Target { name: "parser", input: Input::Text { check: reading::check_parser, seeds: reading::custom_seeds } },
    Target { name: "verifier", input: Input::Text { check: reading::check_verifier, seeds: reading::generic_seeds } },
    Target { name: "passes", input: Input::Text { check: passes::check, seeds: passes::seeds } },
    Target { name: "definitions", input: Input::Text { check: definitions::check, seeds: definitions::seeds } },
    Target { name: "extraction", input: Input::Text { check: extraction::check, seeds: extraction::seeds } },
    Target { name: "link", input: Input::Text { check: link::check, seeds: link::seeds } },
    Target { name: "tablegen", input: Input::Text { check: tablegen::check, seeds: tablegen::seeds } },
    Target { name: "bytecode", input: Input::Bytecode },
];

impl Target {
    /// Panics if something does not hold. Says whether the input got far enough to be worth changing further.
    pub fn check(&self, bytes: &[u8]) -> bool {
        match self.input {
            Input::Text { check, .. } => str::from_utf8(bytes).is_ok_and(check),
            Input::Bytecode => bytecode::check(bytes),
        }
    }

    pub fn seeds(&self) -> Vec<Vec<u8>> {
        match self.input {
            Input::Text { seeds, .. } => seeds().into_iter().map(String::into_bytes).collect(),
            Input::Bytecode => bytecode::seeds(),
        }
    }

    /// A change that suits the kind of input. Nothing if it is not of that kind.
    pub fn edit(&self, rng: &mut Rng, bytes: &[u8]) -> Option<Vec<u8>> {
        match self.input {
            Input::Text { .. } => Some(edits::edit(rng, str::from_utf8(bytes).ok()?).into()),
            Input::Bytecode => Some(bytecode::edit(rng, bytes)),
        }
    }

    pub fn named(name: &str) -> &'static Self {
        let names = || TARGETS.iter().map(|target| target.name).collect::<Vec<_>>().join(", ");
        TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| panic!("the targets are: {}", names()))
    }
}
