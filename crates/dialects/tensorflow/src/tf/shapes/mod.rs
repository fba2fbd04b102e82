//! Shape inference. `flow` carries types through the program, and `shapes.opdef` gives each op its shape function.

mod flow;
mod known;
pub mod lists;
mod lost;
pub mod network;
pub mod rearranging;
pub mod results;

use irlab_ir::schema::Trait;
use irlab_ir::{Type, Types};

pub use flow::PASS;
use known::Known;

use crate::tf::registry;
use crate::tf_type::Shape;

/// The sizes of a tensor, or nothing if even its rank is unknown.
type Sizes = Option<Shape>;

/// The shape of an op's first result. An op's own function takes the place of its family's.
pub struct InferShape(pub fn(&Known) -> Sizes);

/// The shapes of its first results.
pub struct InferShapes(pub fn(&Known) -> Option<Vec<Sizes>>);

/// Their whole types, which also say what a resource or a variant holds. If it gives none, the shape function is asked.
pub struct InferTypes(pub fn(&Known) -> Option<Types>);

/// A type for each of the first results, which may say less than the one that it has.
fn result_types(known: &Known) -> Types {
    let Known { ir, op, .. } = *known;
    let hooks = &ir.info(op).hooks;
    if let Some(types) = hooks.get::<InferTypes>().and_then(|infer| infer.0(known)) {
        return types;
    }
    let shapes = if let Some(infer) = hooks.get::<InferShapes>() {
        infer.0(known).unwrap_or_default()
    } else if let Some(infer) = hooks.all::<InferShape>().last() {
        vec![infer.0(known)]
    } else if ir.has_trait(op, Trait::SameOperandsAndResultShape) {
        vec![results::all_alike(known)]
    } else if registry::find(ir.op_name(op)).is_some_and(|definition| definition.keeps_first_shape) {
        vec![results::first(known)]
    } else {
        Vec::new()
    };
    let typed = |(&old, sizes): (&Type, Sizes)| match sizes {
        Some(sizes) if ir.is_tensor(old) => ir.tensor_type(&sizes, ir.element_type(old)),
        _ => old,
    };
    ir.result_types(op).iter().zip(shapes).map(typed).collect()
}
