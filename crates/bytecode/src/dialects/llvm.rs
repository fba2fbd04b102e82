//! Debug information and loop annotations. The dialect's other attributes, and its types, are kept as text.

use irlab_dialects_llvm::llvm::dwarf::{CONVENTION, ENCODING, LANGUAGE, OPERATION, TAG};

use super::Decoded;
use super::layout::Field::*;
use super::layout::{self, Layout, dwarf_name, optional_list};
use crate::entries::{Entry, Fields, Kind};
use crate::spelling::joined;

pub fn attr<'b>(f: &mut Fields<'_, 'b>) -> Decoded<'b> {
    let code = f.number()?;
    if let Some((start, layout)) = layout_of(code) {
        return layout::read(f, start, layout).map(Some);
    }
    Ok(Some(match code {
        4 => {
            let opcode = f.number()?;
            let name = dwarf_name(f, &OPERATION, opcode)?;
            let arguments = joined(optional_list(f, |f| f.number())?);
            Entry::new(if arguments.is_empty() { name } else { format!("{name}({arguments})") }, Kind::Word)
        }
        5 => match joined(optional_list(f, Fields::optional_attr)?.into_iter().flatten()) {
            none if none.is_empty() => Entry::plain("#llvm.di_expression<>"),
            operations => Entry::plain(format!("#llvm.di_expression<[{operations}]>")),
        },
        6 => Entry::plain(format!("#llvm.di_file<{} in {}>", f.string()?, f.string()?)),
        _ => return Ok(None),
    }))
}

fn layout_of(code: u64) -> Option<(&'static str, Layout)> {
    Some(match code {
        0 => (
            "#llvm.di_basic_type<",
            &[("tag", Dwarf(&TAG)), ("name", Text), ("sizeInBits", Unsigned), ("encoding", Dwarf(&ENCODING))],
        ),
        1 => (
            "#llvm.di_compile_unit<",
            &[
                ("id", Attr),
                ("sourceLanguage", Dwarf(&LANGUAGE)),
                ("file", Attr),
                ("producer", OptionalAttr),
                ("isOptimized", Bool),
                ("emissionKind", Case("llvm.DIEmissionKind")),
                ("nameTableKind", Case("llvm.DINameTableKind")),
            ],
        ),
        2 => (
            "#llvm.di_composite_type<",
            &[
                ("recId", OptionalAttr),
                ("isRecSelf", Bool),
                ("tag", Dwarf(&TAG)),
                ("name", OptionalAttr),
                ("file", OptionalAttr),
                ("line", Unsigned),
                ("scope", OptionalAttr),
                ("baseType", OptionalAttr),
                ("flags", Case("llvm.DIFlags")),
                ("sizeInBits", Unsigned),
                ("alignInBits", Unsigned),
                ("dataLocation", OptionalAttr),
                ("rank", OptionalAttr),
                ("allocated", OptionalAttr),
                ("associated", OptionalAttr),
                ("elements", OptionalAttrs),
            ],
        ),
        3 => (
            "#llvm.di_derived_type<",
            &[
                ("tag", Dwarf(&TAG)),
                ("name", OptionalAttr),
                ("baseType", OptionalAttr),
                ("sizeInBits", Unsigned),
                ("alignInBits", Unsigned),
                ("offsetInBits", Unsigned),
                ("dwarfAddressSpace", OptionalUnsigned),
                ("extraData", OptionalAttr),
            ],
        ),
        7 => (
            "#llvm.di_global_variable<",
            &[
                ("scope", OptionalAttr),
                ("name", OptionalAttr),
                ("linkageName", OptionalAttr),
                ("file", Attr),
                ("line", Unsigned),
                ("type", Attr),
                ("isLocalToUnit", Bool),
                ("isDefined", Bool),
                ("alignInBits", Unsigned),
            ],
        ),
        8 => ("#llvm.di_global_variable_expression<", &[("var", Attr), ("expr", OptionalAttr)]),
        9 => (
            "#llvm.di_imported_entity<",
            &[
                ("tag", Dwarf(&TAG)),
                ("scope", Attr),
                ("entity", Attr),
                ("file", OptionalAttr),
                ("line", Unsigned),
                ("name", OptionalAttr),
                ("elements", OptionalAttrs),
            ],
        ),
        10 => {
            ("#llvm.di_label<", &[("scope", Attr), ("name", OptionalAttr), ("file", OptionalAttr), ("line", Unsigned)])
        }
        11 => (
            "#llvm.di_lexical_block<",
            &[("scope", Attr), ("file", OptionalAttr), ("line", Unsigned), ("column", Unsigned)],
        ),
        12 => ("#llvm.di_lexical_block_file<", &[("scope", Attr), ("file", OptionalAttr), ("discriminator", Unsigned)]),
        13 => (
            "#llvm.di_local_variable<",
            &[
                ("scope", Attr),
                ("name", OptionalAttr),
                ("file", OptionalAttr),
                ("line", Unsigned),
                ("arg", Unsigned),
                ("alignInBits", Unsigned),
                ("type", OptionalAttr),
                ("flags", Case("llvm.DIFlags")),
            ],
        ),
        14 => ("#llvm.di_namespace<", &[("name", OptionalAttr), ("scope", OptionalAttr), ("exportSymbols", Bool)]),
        15 => (
            "#llvm.di_subprogram<",
            &[
                ("recId", OptionalAttr),
                ("isRecSelf", Bool),
                ("id", OptionalAttr),
                ("compileUnit", OptionalAttr),
                ("scope", OptionalAttr),
                ("name", OptionalAttr),
                ("linkageName", OptionalAttr),
                ("file", OptionalAttr),
                ("line", Unsigned),
                ("scopeLine", Unsigned),
                ("subprogramFlags", Case("llvm.DISubprogramFlags")),
                ("type", OptionalAttr),
                ("retainedNodes", OptionalAttrs),
                ("annotations", OptionalAttrs),
            ],
        ),
        16 => (
            "#llvm.di_subrange<",
            &[
                ("count", OptionalAttr),
                ("lowerBound", OptionalAttr),
                ("upperBound", OptionalAttr),
                ("stride", OptionalAttr),
            ],
        ),
        17 => ("#llvm.di_subroutine_type<", &[("callingConvention", Dwarf(&CONVENTION)), ("types", OptionalAttrs)]),
        18 => (
            "#llvm.loop_annotation<",
            &[
                ("disableNonforced", OptionalAttr),
                ("vectorize", OptionalAttr),
                ("interleave", OptionalAttr),
                ("unroll", OptionalAttr),
                ("unrollAndJam", OptionalAttr),
                ("licm", OptionalAttr),
                ("distribute", OptionalAttr),
                ("pipeline", OptionalAttr),
                ("peeled", OptionalAttr),
                ("unswitch", OptionalAttr),
                ("mustProgress", OptionalAttr),
                ("isVectorized", OptionalAttr),
                ("startLoc", OptionalAttr),
                ("endLoc", OptionalAttr),
                ("parallelAccesses", OptionalAttrs),
            ],
        ),
        _ => return None,
    })
}
