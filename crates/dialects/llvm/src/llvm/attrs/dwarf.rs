//! The constants of DWARF, which debug information spells by name.

use irlab_ir::*;
use irlab_syntax::Parser;

use crate::llvm::types::unsigned_attr;

/// One kind of constant.
pub struct Family {
    prefix: &'static str,
    /// What messages call it.
    noun: &'static str,
}

pub const TAG: Family = Family { prefix: "DW_TAG_", noun: "tag" };
pub const LANGUAGE: Family = Family { prefix: "DW_LANG_", noun: "language" };
pub const ENCODING: Family = Family { prefix: "DW_ATE_", noun: "encoding" };
pub const CONVENTION: Family = Family { prefix: "DW_CC_", noun: "calling convention" };
pub const OPERATION: Family = Family { prefix: "DW_OP_", noun: "operation encoding" };

/// The one operation whose second argument is an encoding.
const CONVERT: &str = "DW_OP_LLVM_convert";
/// The encodings of the standard come first, and are numbered from 1.
const STANDARD_ENCODINGS: usize = 18;

impl Family {
    /// Without the prefix. Each is numbered one more than the one before, or as in `name=128`.
    fn words(&self) -> impl Iterator<Item = &'static str> {
        let section = include_str!("dwarf.txt").split("\n\n").find_map(|section| section.strip_prefix(self.prefix));
        section.unwrap_or_default().split_ascii_whitespace()
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.words().map(|word| word.split_once('=').map_or(word, |(name, _)| name))
    }

    pub fn name_of(&self, wanted: u64) -> Option<String> {
        let mut number = 0;
        for word in self.words() {
            let (name, given) = word.split_once('=').unwrap_or((word, ""));
            number = given.parse().unwrap_or(number + 1);
            if number == wanted {
                return Some(format!("{}{name}", self.prefix));
            }
        }
        None
    }

    fn position(&self, word: &str) -> Option<usize> {
        let wanted = word.strip_prefix(self.prefix)?;
        self.names().position(|name| name == wanted)
    }

    /// Gives the name as a string.
    pub fn parse(&self, p: &mut Parser) -> Result<Attr> {
        let (start, word) = (p.here(), p.keyword()?);
        if self.position(word).is_none() {
            let error = p.fail(start, format!("invalid debug info debug info {} name: {word}", self.noun));
            return Err(error.misspelt(start, self.names().map(|name| format!("{}{name}", self.prefix))));
        }
        Ok(p.cx.string_attr(word))
    }
}

/// `DW_OP_name(1, 2)`
pub fn parse_operation(p: &mut Parser) -> Result<Vec<Attr>> {
    let cx = p.cx;
    let name = OPERATION.parse(p).map_err(|error| {
        let message = "failed to parse LLVM_DIExpressionElemAttr parameter 'opcode' which is to be a `unsigned`";
        error.followed_by(p.fail(p.here(), message))
    })?;
    let mut arguments = Vec::new();
    if p.eat("(") {
        p.separated(|p| {
            let is_encoding = arguments.len() == 1 && cx.as_str(name) == Some(CONVERT);
            arguments.push(parse_argument(p, is_encoding)?);
            Ok(())
        })?;
        p.expect(")")?;
    }
    Ok(vec![name, cx.array_attr(&arguments)])
}

/// A number, or the name of an encoding as a string.
fn parse_argument(p: &mut Parser, is_encoding: bool) -> Result<Attr> {
    if let Some(word) = is_encoding.then(|| p.optional_keyword()).flatten() {
        return match ENCODING.position(word) {
            Some(_) => Ok(p.cx.string_attr(word)),
            None => Err(p.fail(p.here(), format!("encountered unknown attribute encoding \"{word}\""))),
        };
    }
    let Some(number) = p.optional_big_integer()?.and_then(|number| ApInt::new(64, number).to_u64()) else {
        let error = p.fail(p.here(), "expected integer value");
        return Err(error.followed_by(p.fail(p.here(), "expected integer operand")));
    };
    let encoding = ENCODING.names().take(STANDARD_ENCODINGS).zip(1..).find(|&(_, each)| is_encoding && each == number);
    Ok(match encoding {
        Some((name, _)) => p.cx.string_attr(format!("{}{name}", ENCODING.prefix)),
        None => unsigned_attr(p.cx, 64, number),
    })
}

pub fn print_operation(p: &mut AttrPrinter, params: &[Attr]) {
    let cx = p.cx;
    let print = |p: &mut AttrPrinter, item: Attr| match cx.as_str(item) {
        Some(name) => p.text(name),
        None => p.attr_with(item, TypeSuffix::Never),
    };
    print(p, params[0]);
    if let Some(arguments @ [_, ..]) = cx.as_array(params[1]) {
        p.enclosed("(", arguments.iter().copied(), ")", print);
    }
}
