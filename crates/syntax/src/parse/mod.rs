//! A recursive-descent parser that gives MLIR's messages at MLIR's positions.

mod affine;
mod affine_exprs;
mod ahead;
mod aliases;
mod attrs;
mod classic;
mod dialect_symbols;
mod elements;
mod errors;
mod file;
mod foreign_spelling;
mod format;
mod format_state;
mod limits;
mod locations;
mod numbers;
mod op_attrs;
mod op_bounds;
mod operands;
mod ops;
mod outlook;
mod params;
mod recovery;
mod regions;
mod repeats;
mod resources;
mod sink;
mod sketch;
mod slips;
mod tokens;
mod types;
mod values;

use std::any::Any;

pub use affine::AffineOperands;
pub use classic::detect_edition;
pub use file::{Parsed, parse, parse_mapped, parse_recovering, read_attr};
pub use format_state::FormatState;
use irlab_ir::*;
pub use limits::{MAX_INPUT_BYTES, MAX_NESTING};
pub use operands::Argument;
pub use sink::{Defined, Definition, SyntaxMap};
pub use tokens::Delimiter;
pub use values::ValueRef;

use crate::lexer::{Lexer, Token};

/// Rules that code outside the parser can break too.
pub mod rules {
    pub use super::attrs::ATTRIBUTE_SYNTAX;
    pub use super::dialect_symbols::{DIALECT_SYMBOL, UNKNOWN_DIALECT};
    pub use super::limits::{INPUT_SIZE, NESTING};
    pub use super::op_attrs::PROPERTIES;
    pub use super::operands::TYPE_COUNT;
    pub use super::ops::CUSTOM_SYNTAX;
    pub use super::types::{ELEMENT_TYPE, TYPE_SYNTAX};
    pub use super::values::UNDEFINED_VALUE;
}

pub struct Parser<'c> {
    pub cx: &'c Context,
    pub ir: Ir<'c>,
    lexer: Lexer<'c>,
    token: Token,
    /// Where the token before `token` ended.
    previous_end: u32,
    /// Where the part of the file that is being parsed starts.
    start: u32,
    /// The rule that a syntax error breaks here.
    rule: &'static Rule,
    /// The op whose custom syntax is being read.
    custom_op: Option<&'c OpInfo>,
    has_result_names: bool,
    /// The dialect whose prefix may be left out here.
    default_dialect: &'c str,
    depth: limits::Depth,
    allowance: limits::Allowance,
    values: values::Scopes,
    blocks: Vec<regions::BlockNames<'c>>,
    aliases: aliases::Aliases<'c>,
    distinct: HashMap<u64, Attr>,
    spellings: foreign_spelling::Spellings<'c>,
    /// What dialects keep in mind while they read, each under a type of its own.
    notes: Vec<Box<dyn Any + Send>>,
    /// Present if the parser goes on after errors.
    recovery: Option<Box<recovery::Recovery<'c>>>,
    /// Present if an editor wants to know where things are written.
    sink: Option<Box<sink::Sink<'c>>>,
    /// Present until a second core has been given its half of the text.
    division: Option<ahead::Division>,
    /// How many ops there is room for.
    reserved: usize,
    /// The edits that turn classic text into current text.
    respellings: Vec<Edit>,
    /// The block of the latest op with a classic name, and where its text starts.
    classic_place: Option<(Block, u32)>,
    /// What has been read before, by its text.
    repeats: repeats::Repeats<'c>,
    known_ops: HashMap<&'c str, &'c OpInfo>,
    known_types: HashMap<&'c str, Type>,
    known_lists: HashMap<&'c str, Attr>,
    known_keys: HashMap<&'c str, Name>,
}

impl<'c> Parser<'c> {
    /// What a dialect has noted so far in this part of the file, such as the names that its types have taken.
    pub fn notes<T: Any + Default + Send>(&mut self) -> &mut T {
        if !self.notes.iter().any(|notes| notes.is::<T>()) {
            self.notes.push(Box::new(T::default()));
        }
        self.notes.iter_mut().find_map(|notes| notes.downcast_mut()).expect("it was just added")
    }

    fn new(cx: &'c Context, source: &'c Source<'c>, part: Span) -> Self {
        let lexer = Lexer(&source.text[..part.end as usize]);
        Self {
            cx,
            ir: Ir::new(cx, source),
            lexer,
            token: lexer.token(part.start),
            previous_end: part.start,
            start: part.start,
            rule: &ops::OP_SYNTAX,
            custom_op: None,
            has_result_names: false,
            default_dialect: "builtin",
            depth: limits::Depth::default(),
            allowance: limits::Allowance::new(source, part),
            values: values::Scopes::default(),
            blocks: Vec::new(),
            aliases: aliases::Aliases::default(),
            distinct: HashMap::new(),
            spellings: foreign_spelling::Spellings::default(),
            notes: Vec::new(),
            recovery: None,
            sink: None,
            division: None,
            reserved: 0,
            respellings: Vec::new(),
            classic_place: None,
            repeats: repeats::Repeats::default(),
            known_ops: HashMap::new(),
            known_types: HashMap::new(),
            known_lists: HashMap::new(),
            known_keys: HashMap::new(),
        }
    }
}
