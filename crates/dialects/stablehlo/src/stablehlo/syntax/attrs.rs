//! The dialect's attributes. Most are records, `<name = value, ...>`, which one table describes.

use irlab_ir::schema::EnumStorage;
use irlab_ir::*;
use irlab_syntax::rules::DIALECT_SYMBOL;
use irlab_syntax::{Delimiter, Parser, TokenKind};

use super::{conv, integers};
use crate::checker::{fields, numbers};
use crate::stablehlo::types::BOUNDS;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    List,
    Int,
    Float,
    Type,
    Any,
}

pub struct Record {
    pub def: CustomDef,
    /// For dimension numbers, what errors call them. Their fields are all optional, and may end with a comma.
    pub noun: &'static str,
    /// A name that ends in `?` is left out when its value is zero or empty.
    pub fields: &'static [(&'static str, Kind)],
}

macro_rules! record {
    ($name:ident = $mnemonic:literal, $noun:literal, $($field:literal: $kind:ident),+) => {
        pub static $name: $crate::stablehlo::syntax::attrs::Record = $crate::stablehlo::syntax::attrs::Record {
            def: irlab_ir::CustomDef { name: $mnemonic, print: |p, values| $name.print(p, values) },
            noun: $noun,
            fields: &[$(($field, $crate::stablehlo::syntax::attrs::Kind::$kind)),+],
        };
    };
}
pub(crate) use record;

record!(DOT = "stablehlo.dot", "dot", "lhs_batching_dimensions?": List, "rhs_batching_dimensions?": List,
    "lhs_contracting_dimensions?": List, "rhs_contracting_dimensions?": List);
record!(GATHER = "stablehlo.gather", "gather", "offset_dims?": List, "collapsed_slice_dims?": List,
    "operand_batching_dims?": List, "start_indices_batching_dims?": List, "start_index_map?": List,
    "index_vector_dim?": Int);
record!(SCATTER = "stablehlo.scatter", "scatter", "update_window_dims?": List, "inserted_window_dims?": List,
    "input_batching_dims?": List, "scatter_indices_batching_dims?": List, "scatter_dims_to_operand_dims?": List,
    "index_vector_dim?": Int);
record!(RAW_CONV = "stablehlo.conv", "conv", "input_batch_dimension?": Int, "input_feature_dimension?": Int,
    "input_spatial_dimensions?": List, "kernel_input_feature_dimension?": Int, "kernel_output_feature_dimension?": Int,
    "kernel_spatial_dimensions?": List, "output_batch_dimension?": Int, "output_feature_dimension?": Int,
    "output_spatial_dimensions?": List);
record!(CHANNEL = "stablehlo.channel_handle", "", "handle": Int, "type": Int);
record!(ALIAS = "stablehlo.output_operand_alias", "", "output_tuple_indices": List, "operand_index": Int,
    "operand_tuple_indices": List);
record!(ALGORITHM = "stablehlo.dot_algorithm", "", "lhs_precision_type": Type, "rhs_precision_type": Type,
    "accumulation_type": Type, "lhs_component_count": Int, "rhs_component_count": Int, "num_primitive_operations": Int,
    "allow_imprecise_accumulation": Any);
record!(ACCURACY = "stablehlo.result_accuracy", "", "atol?": Float, "rtol?": Float, "ulps?": Int, "mode": Any);
record!(MESH_GROUPS = "stablehlo.replica_group_mesh_axes", "", "mesh": Any, "axes": Any);
record!(AXIS = "stablehlo.axis_ref", "", "name": Any, "sub_axis_info?": Any);
record!(MESH_AXIS = "stablehlo.mesh_axis", "", "name": Any, "size": Int);
record!(MESH = "stablehlo.mesh", "", "axes": Any, "device_ids?": Any);

static RECORDS: [&Record; 11] =
    [&DOT, &GATHER, &SCATTER, &CHANNEL, &ALIAS, &ALGORITHM, &ACCURACY, &MESH_GROUPS, &AXIS, &MESH_AXIS, &MESH];

/// `#stablehlo.sub_axis_info<(1)2>`
static SUB_AXIS: CustomDef = CustomDef {
    name: "stablehlo.sub_axis_info",
    print: |p, params| {
        let sizes = numbers(p.cx, params[0]);
        p.text(&format!("<({}){}>", sizes[0], sizes[1]));
    },
};

impl Kind {
    fn zero(self, cx: &Context) -> Attr {
        match self {
            Self::List => cx.int_array_attr(Type::I64, &[]),
            Self::Int => cx.int_attr(Type::I64, 0),
            Self::Float => cx.float_attr(Float::from_f64(FloatFormat::F64, 0.0)),
            Self::Type | Self::Any => Attr::UNIT,
        }
    }

    fn parse(self, p: &mut Parser) -> Result<Attr> {
        match self {
            Self::List => integers(p),
            Self::Int => p.integer().map(|number| p.cx.int_attr(Type::I64, number)),
            Self::Float => p.attr_of_type(Some(Type::F64)),
            Self::Type => p.ty().map(|ty| p.cx.type_attr(ty)),
            Self::Any => p.attr(),
        }
    }
}

impl Record {
    pub fn print(&self, p: &mut AttrPrinter, values: &[Attr]) {
        p.text("<");
        self.print_fields(p, values);
        p.text(">");
    }

    pub fn print_fields(&self, p: &mut AttrPrinter, values: &[Attr]) {
        let cx = p.cx;
        let shown = self
            .fields
            .iter()
            .zip(values)
            .filter(|((name, kind), value)| !name.ends_with('?') || **value != kind.zero(cx));
        p.list(shown, |p, (&(name, kind), &value)| {
            p.text(name.trim_end_matches('?'));
            p.text(" = ");
            match kind {
                Kind::List => p.stripped_attr(value),
                Kind::Int | Kind::Float => p.attr_with(value, TypeSuffix::Never),
                Kind::Type | Kind::Any => p.attr(value),
            }
        });
    }

    pub fn parse(&'static self, p: &mut Parser) -> Result<Attr> {
        p.expect("<")?;
        let values = self.parse_fields(p).map_err(|error| match self.noun {
            "" => error,
            noun => error.followed_by(p.fail(p.here(), format!("failed parsing {noun} dimension numbers attribute"))),
        })?;
        Ok(p.cx.custom_attr(&self.def, &values))
    }

    /// Reads up to and including the `>`.
    pub fn parse_fields(&self, p: &mut Parser) -> Result<Vec<Attr>> {
        let names: Vec<_> = self.fields.iter().map(|(name, _)| name.trim_end_matches('?')).collect();
        let mut values = vec![None; names.len()];
        while !p.at(">") {
            let word = p.here();
            let Some(index) = names.iter().position(|name| p.eat(name)) else {
                let message = match self.noun {
                    "" => format!("duplicate or unknown struct parameter name: {}", p.keyword()?),
                    _ => format!("expected one of: `{}`", names.join("`, `")),
                };
                return Err(p.fail(p.here(), message).misspelt(word, &names));
            };
            if values[index].is_some() {
                return Err(p.fail(p.here(), format!("duplicated `{}` entry", names[index])));
            }
            p.expect("=")?;
            values[index] = Some(self.fields[index].1.parse(p)?);
            if self.noun.is_empty() && !values.contains(&None) || !p.eat(",") {
                break;
            }
        }
        let end = p.here();
        p.expect(">")?;
        let complete = |(value, &(name, kind)): (Option<Attr>, &(&str, Kind))| match value {
            None if !name.ends_with('?') => Err(p.fail(end, format!("struct is missing required parameter: {name}"))),
            _ => Ok(value.unwrap_or_else(|| kind.zero(p.cx))),
        };
        values.into_iter().zip(self.fields).map(complete).collect()
    }
}

pub fn parse(p: &mut Parser, _: Type) -> Result<Attr> {
    let (start, mnemonic) = (p.here(), p.keyword()?);
    match mnemonic {
        "bounds" => bounds(p, Delimiter::Angles),
        "type_extensions" => {
            super::expect_all(p, "< bounds =")?;
            let attr = bounds(p, Delimiter::Squares)?;
            p.expect(">").map(|()| attr)
        }
        "conv" => conv::parse_attr(p),
        "dot_algorithm" => algorithm(p),
        "result_accuracy" => accuracy(p),
        "sub_axis_info" => {
            super::expect_all(p, "< (")?;
            let sizes = [p.integer()?, p.expect(")").and_then(|()| p.integer())?];
            p.expect(">").map(|()| p.cx.custom_attr(&SUB_AXIS, &[p.cx.int_array_attr(Type::I64, &sizes)]))
        }
        _ => match RECORDS.iter().find(|record| record.def.dialect_and_mnemonic().1 == mnemonic) {
            Some(record) => record.parse(p),
            None => enum_attr(p, start, mnemonic),
        },
    }
}

fn enum_attr(p: &mut Parser, start: Span, mnemonic: &str) -> Result<Attr> {
    let dialect = p.cx.dialect_named("stablehlo").expect("this is its hook");
    for (schema, index) in dialect.schema().enums.iter().zip(0..) {
        match &schema.storage {
            EnumStorage::Attribute(syntax) if syntax.mnemonic == mnemonic => {
                return p.enum_body(EnumId { dialect: dialect.id, index }, syntax);
            }
            _ => {}
        }
    }
    let known = RECORDS.iter().map(|record| record.def.dialect_and_mnemonic().1);
    Err(p.fail(start, "unknown StableHLO attribute").misspelt(start, known))
}

fn bounds(p: &mut Parser, delimiter: Delimiter) -> Result<Attr> {
    let sizes = p.collect(delimiter, "", |p| if p.eat("?") { Ok(DYNAMIC) } else { p.integer() })?;
    Ok(p.cx.custom_attr(&BOUNDS, &[p.cx.int_array_attr(Type::I64, &sizes)]))
}

fn accuracy(p: &mut Parser) -> Result<Attr> {
    let (cx, attr) = (p.cx, ACCURACY.parse(p)?);
    let values = fields(cx, attr);
    let tolerance = |&value: &Attr| cx.as_float(value).map(Float::to_f64).or(cx.as_int(value).map(|ulps| ulps as f64));
    let tolerances: Vec<_> = values[..3].iter().filter_map(tolerance).collect();
    let message = match cx.as_enum(values[3]) {
        None => "invalid kind of attribute specified".into(),
        _ if tolerances.iter().any(|&each| each < 0.0) => "Negative tolerance".into(),
        Some(mode @ (0 | 1)) if tolerances.iter().any(|&each| each != 0.0) => {
            let mode = ["DEFAULT", "HIGHEST"][mode as usize];
            format!("Invalid tolerances for ResultAccuracyAttr with mode {mode}, must be all zero.")
        }
        _ => return Ok(attr),
    };
    Err(p.error(&DIALECT_SYMBOL, p.here(), message))
}

/// The algorithms that some hardware has: the two input types, the accumulator's, and the number of products.
const KNOWN_ALGORITHMS: &str = "f16 f16 f16 1,f16 f16 f32 1,bf16 bf16 bf16 1,bf16 bf16 f32 1,bf16 bf16 f32 3,\
    bf16 bf16 f32 6,bf16 bf16 f32 9,tf32 tf32 f32 1,tf32 tf32 f32 3,f32 f32 f32 1,f64 f64 f64 1";

pub fn algorithm(p: &mut Parser) -> Result<Attr> {
    if p.at_kind(TokenKind::Hash) {
        return p.attr();
    }
    let (cx, start, attr) = (p.cx, p.here(), ALGORITHM.parse(p)?);
    let values = fields(cx, attr);
    let [lhs, rhs, sum] = [0, 1, 2].map(|index| cx.show(values[index]).to_string());
    let [lhs_parts, rhs_parts, products] = [3, 4, 5].map(|index| cx.as_int(values[index]).unwrap_or_default());
    let is_imprecise = values[6] == Attr::TRUE;
    let is_f8 = lhs.starts_with("f8") && rhs.starts_with("f8") && sum == "f32" && products == 1;
    let key = format!("{lhs} {rhs} {sum} {products}");
    let is_known = is_f8 || !is_imprecise && KNOWN_ALGORITHMS.split(',').any(|known| known == key);
    let message = match () {
        () if lhs_parts < 1 => "lhs component count must be positive".into(),
        () if rhs_parts < 1 => "rhs component count must be positive".into(),
        () if products < 1 => "num primitive operations must be positive".into(),
        () if is_known && lhs_parts == 1 && rhs_parts == 1 => return Ok(attr),
        () => format!(
            "dot algorithm not known to be supported on any hardware: {{lhs:'{lhs}', rhs:'{rhs}', accum:'{sum}', \
            lhs_components:{lhs_parts}, rhs_components:{rhs_parts}, primitive_ops:{products}, imprecise:{}}}",
            u8::from(is_imprecise)
        ),
    };
    Err(p.fail_under(&DIALECT_SYMBOL, start, message))
}
