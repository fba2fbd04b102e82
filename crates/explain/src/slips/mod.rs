//! The slips that newcomers make most. Each is known by the look of the text, and has plain words and a fix.

mod affine;
mod annotations;
mod expressions;
mod foreign_marks;
mod headers;
mod literals;
mod old_forms;
mod op_names;
mod predicates;
mod sigils;
mod types;

use irlab_ir::Edit;

use crate::candidate::{Candidate, Standing};
use crate::site::Site;

pub struct Slip {
    pub help: String,
    pub candidates: Vec<Candidate>,
}

impl Slip {
    fn new(help: impl Into<String>) -> Self {
        Self { help: help.into(), candidates: Vec::new() }
    }

    fn with(mut self, candidate: Candidate) -> Self {
        self.candidates.push(candidate);
        self
    }

    fn fix(self, title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        self.with(Candidate::new(Standing::Evident, title, edits))
    }

    fn guess(self, title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        self.with(Candidate::new(Standing::Evident, title, edits).guess_if(true))
    }
}

/// The first that knows the slip speaks for it.
const RECOGNISERS: &[fn(&Site) -> Option<Slip>] = &[
    foreign_marks::semicolon,
    foreign_marks::comment,
    foreign_marks::single_quotes,
    foreign_marks::literal_suffix,
    sigils::results,
    sigils::label,
    sigils::symbol,
    affine::value_in_map,
    headers::result_arrow,
    headers::type_before_argument,
    headers::result_list,
    headers::loop_step,
    types::foreign_name,
    types::dimension_separators,
    expressions::bare_constant,
    expressions::bare_list,
    expressions::operator,
    expressions::call_parentheses,
    expressions::type_before_operands,
    predicates::wrong_kind_of_number,
    predicates::operator,
    old_forms::dense_dimensions,
    old_forms::output_shape,
    old_forms::bare_constant,
    literals::as_operand,
    sigils::value,
    expressions::missing_comma,
    annotations::no_types,
    annotations::cast_without_source,
    annotations::loop_without_results,
    annotations::region_without_results,
    old_forms::init_tensor,
    op_names::unknown_op,
];

pub fn recognise(site: &Site) -> Option<Slip> {
    let rule = site.error.rule.id;
    let others = ["alias.definition", "op.properties", "op.attribute-kind", "ssa.result-names"];
    if !rule.starts_with("syntax.") && !rule.starts_with("dialect.") && !others.contains(&rule) {
        return None;
    }
    RECOGNISERS.iter().find_map(|recogniser| recogniser(site))
}
