//! What must hold for any input, and the project's own examples to start from.

mod definitions;
mod edits;
mod examples;
mod extraction;
mod link;
mod passes;
mod reading;

pub use edits::edit;

pub struct Target {
    pub name: &'static str,
    /// Panics if something does not hold. Says whether the input got far enough to be worth changing further.
    pub check: fn(&str) -> bool,
    pub seeds: fn() -> Vec<String>,
}

pub static TARGETS: &[Target] = &[
    Target { name: "parser", check: reading::check_parser, seeds: reading::custom_seeds },
    Target { name: "verifier", check: reading::check_verifier, seeds: reading::generic_seeds },
    Target { name: "passes", check: passes::check, seeds: passes::seeds },
    Target { name: "definitions", check: definitions::check, seeds: definitions::seeds },
    Target { name: "extraction", check: extraction::check, seeds: extraction::seeds },
    Target { name: "link", check: link::check, seeds: link::seeds },
];

impl Target {
    pub fn named(name: &str) -> &'static Self {
        let names = || TARGETS.iter().map(|target| target.name).collect::<Vec<_>>().join(", ");
        TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| panic!("the targets are: {}", names()))
    }
}
