//! An op of an unknown dialect in custom syntax, kept as text with holes for its names.

use irlab_ir::*;

use crate::{Printer, RegionStyle};

/// The op's properties are a list of these.
#[derive(Clone, Copy)]
pub(crate) enum Piece {
    /// After a line break it has only the indentation that goes beyond the op's own.
    Text(Name),
    /// Operands, successors and regions come in their order.
    Operand,
    Successor,
    Region,
    /// An argument of the next region.
    Argument(usize),
    /// The same, where the region's label names it too.
    LabelledArgument(usize),
    /// What an alias stood for.
    Attr(Attr),
}

impl Piece {
    fn encode(self, cx: &Context) -> Attr {
        match self {
            Self::Text(text) => text.attr(),
            Self::Operand => Attr::UNIT,
            Self::Successor => Attr::FALSE,
            Self::Region => Attr::TRUE,
            Self::Argument(index) => cx.int_attr(Type::I64, index as i64),
            Self::LabelledArgument(index) => cx.int_attr(Type::I64, !(index as i64)),
            Self::Attr(attr) => cx.array_attr(&[attr]),
        }
    }

    fn decode(cx: &Context, attr: Attr) -> Self {
        match (attr, cx.as_array(attr), cx.as_name(attr)) {
            (Attr::UNIT, ..) => Self::Operand,
            (Attr::FALSE, ..) => Self::Successor,
            (Attr::TRUE, ..) => Self::Region,
            (_, Some(wrapped), _) => Self::Attr(wrapped[0]),
            (.., Some(text)) => Self::Text(text),
            _ => match cx.as_int(attr).unwrap_or_default() {
                index @ 0.. => Self::Argument(index as usize),
                inverted => Self::LabelledArgument(!inverted as usize),
            },
        }
    }
}

pub(crate) fn properties(cx: &Context, pieces: &[Piece]) -> Attr {
    cx.intern_attr(AttrKind::OpText(pieces.iter().map(|piece| piece.encode(cx)).collect()))
}

fn pieces<'c>(ir: &Ir<'c>, op: Op) -> Option<&'c [Attr]> {
    match ir.cx.attr_kind(ir.opaque_properties(op)?) {
        AttrKind::OpText(pieces) => Some(pieces),
        _ => None,
    }
}

#[inline]
pub fn is_text_op(ir: &Ir, op: Op) -> bool {
    pieces(ir, op).is_some()
}

/// Whether the real tool knows the op and irlab does not, so that it may have any trait.
pub fn is_foreign_op(ir: &Ir, op: Op) -> bool {
    let info = ir.info(op);
    let may_be_defined = || match ir.dialect_of(info).map(Dialect::schema) {
        Some(dialect) => dialect.is_partial && dialect.allows_unknown_ops,
        None => ir.trusts_unknown_dialects,
    };
    info.schema.is_none() && (is_text_op(ir, op) || may_be_defined())
}

/// Rules about what surrounds an op cannot be judged here.
pub fn is_inside_foreign_op(ir: &Ir, op: Op) -> bool {
    ir.ancestors(op)
        .take_while(|&outer| !ir.has_trait(outer, schema::Trait::IsolatedFromAbove))
        .any(|outer| is_foreign_op(ir, outer))
}

pub(crate) fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let (mut operands, mut successors, mut regions) =
        (ir.operands(op).iter(), ir.successors(op).iter(), ir.regions(op));
    let mut style = RegionStyle::PLAIN;
    for &piece in pieces(ir, op).unwrap_or_default() {
        match Piece::decode(ir, piece) {
            Piece::Text(text) => {
                for (index, line) in ir.name_str(text).split('\n').enumerate() {
                    if index > 0 {
                        p.newline();
                    }
                    p.text(line);
                    let keys = line.split("dense_resource<").skip(1).filter_map(|rest| rest.split('>').next());
                    p.used_resources.extend(keys.map(|key| ir.name(key.trim_matches('"'))));
                }
            }
            Piece::Operand => p.value(operands.next().copied().unwrap_or(Value::NULL)),
            Piece::Successor => successors.next().into_iter().for_each(|&block| p.successor(block)),
            Piece::Region => {
                let style = std::mem::replace(&mut style, RegionStyle::PLAIN);
                regions.split_off_first().into_iter().for_each(|&region| p.region(region, style));
            }
            piece @ (Piece::Argument(index) | Piece::LabelledArgument(index)) => {
                if matches!(piece, Piece::Argument(_)) {
                    style = RegionStyle::HIDE_ARGUMENTS;
                }
                p.value(
                    regions
                        .first()
                        .and_then(|&region| ir.region_arguments(region).get(index))
                        .copied()
                        .unwrap_or(Value::NULL),
                );
            }
            Piece::Attr(attr) => p.attr(attr),
        }
    }
}
