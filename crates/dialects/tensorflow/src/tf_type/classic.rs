//! How the classic edition wrote TensorFlow's types and attributes, and how each is written today.

use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::hooks::ClassicTypes;

use super::attrs::tensor_proto;
use super::spelling_of;

pub(super) static TYPES: ClassicTypes = ClassicTypes { prefix: "tf", renamed, opaque };

fn renamed(old: &str) -> Option<&'static str> {
    match old {
        "tf_control" => Some("!tf_type.control"),
        "tf_resource" | "tf_string" | "tf_variant" => spelling_of(&old["tf_".len()..]),
        "!tf.uint8" | "!tf.uint16" | "!tf.uint32" | "!tf.uint64" | "!tf.complex64" | "!tf.complex128" => {
            spelling_of(&old["!tf.".len()..])
        }
        _ => None,
    }
}

/// `opaque<"tf", "0x..."> : type` was a serialized tensor.
fn opaque(p: &mut Parser, start: Span) -> Result<Attr> {
    let digits = p.spelling();
    p.optional_string().ok_or_else(|| p.error_here("opaque string should start with '0x'"))?;
    p.expect(">")?;
    p.respell(p.since(start), format!("#tf_type<tensor_proto : {digits}>"));
    p.expect(":")?;
    let ty = p.ty()?;
    tensor_proto(p, start, digits, ty)
}

/// The edits that turn each `"tfshape$..."` and `"tfdtype$..."` into the attribute that it stands for.
pub fn unmangle(text: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (start, _) in text.match_indices("\"tf") {
        let Some((string, _)) = text[start + 1..].split_once('"') else { break };
        let current = match string.split_once('$') {
            Some(("tfshape", proto)) => shape(proto),
            Some(("tfdtype", name)) => element_type(name).map(String::from),
            _ => None,
        };
        let is_apart = edits.last().is_none_or(|last: &Edit| last.end as usize <= start);
        if let Some(current) = current.filter(|_| is_apart) {
            edits.push(Span::new(start, start + string.len() + 2).replace(current));
        }
    }
    edits
}

/// From a `TensorShapeProto` as text, such as `dim { size: 2 } dim { size: -1 }`. A size of 0 is left out there.
fn shape(proto: &str) -> Option<String> {
    let proto: String = proto.replace("\\0A", "").replace("\\n", "").split_whitespace().collect();
    if proto == "unknown_rank:true" {
        return Some("#tf_type.shape<*>".into());
    }
    let mut sizes = Vec::new();
    for dim in proto.trim_end_matches("unknown_rank:false").split_terminator('}') {
        sizes.push(match dim.strip_prefix("dim{")? {
            "" => "0".into(),
            "size:-1" => "?".into(),
            field => field.strip_prefix("size:")?.parse::<u64>().ok()?.to_string(),
        });
    }
    Some(format!("#tf_type.shape<{}>", sizes.join("x")))
}

fn element_type(name: &str) -> Option<&'static str> {
    match name.strip_prefix("DT_")? {
        "HALF" => Some("f16"),
        "FLOAT" => Some("f32"),
        "DOUBLE" => Some("f64"),
        other => spelling_of(&other.to_ascii_lowercase()),
    }
}
