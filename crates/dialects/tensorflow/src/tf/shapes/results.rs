//! The types of an op's results, from what is known of its operands.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use super::known::*;
use super::{Sizes, lists, network, rearranging};
use crate::tf::operands::Tensors;
use crate::tf::rewrites::layout::Broadcasting;
use crate::tf_type::{Shape, broadcast_shape, merged_shape, shape_sizes, subtypes, variable_type};

/// A type for each of the first results, which may say less than the one that it has.
pub fn result_types(known: &Known) -> Types {
    let Known { ir, op, .. } = *known;
    let Some(name) = ir.op_name(op).strip_prefix("tf.") else { return Types::new() };
    if let Some(types) = whole_types(known, name) {
        return types;
    }
    let shapes = several(known, name).unwrap_or_else(|| vec![single(known, name)]);
    let typed = |(&old, sizes): (&Type, Sizes)| sizes.map_or(old, |sizes| ir.tensor_type(&sizes, ir.element_type(old)));
    ir.result_types(op).iter().zip(shapes).map(typed).collect()
}

/// For the ops that also say what a resource or a variant holds.
fn whole_types(known: &Known, name: &str) -> Option<Types> {
    let Known { ir, op, .. } = *known;
    let holds_tensors = || ir.operands(op).first().is_some_and(|&first| subtypes(ir, ir.type_of(first)).is_some());
    match name {
        "Identity" | "IdentityN" | "StopGradient" | "Snapshot" => Some(ir.types_of(ir.operands(op))),
        "Const" => Some(smallvec![ir.attr_type(ir.attr(op, "value")?)?]),
        "Cast" | "ZerosLike" if holds_tensors() => Some(smallvec![ir.operand_type(op, 0)]),
        "ReadVariableOp" => Some(smallvec![variable_type(ir, ir.operand_type(op, 0))?]),
        _ => lists::result_types(known, name),
    }
}

fn several(known: &Known, name: &str) -> Option<Vec<Sizes>> {
    let count = known.ir.results(known.op).len();
    Some(match name {
        "ShapeN" => (0..count).map(|index| vector(rank_of(known.shape(index)))).collect(),
        "BroadcastGradientArgs" | "ListDiff" => vec![vector(DYNAMIC); 2],
        "Unique" => vec![vector(DYNAMIC), known.ranked(0, 1)],
        "TopKV2" => vec![with_last(known.shape(0), known.size(1)); 2],
        "Split" | "SplitV" | "Unpack" => rearranging::pieces(known, name, count)?,
        _ => network::several(known, name)?,
    })
}

fn vector(length: i64) -> Sizes {
    Some(smallvec![length])
}

fn rank_of(sizes: Sizes) -> i64 {
    sizes.map_or(DYNAMIC, |sizes| sizes.len() as i64)
}

fn with_last(sizes: Sizes, last: i64) -> Sizes {
    let mut sizes = sizes?;
    *sizes.last_mut()? = last;
    Some(sizes)
}

fn single(known: &Known, name: &str) -> Sizes {
    let Known { ir, op, .. } = *known;
    let variable = || ir.shape(variable_type(ir, ir.type_of(*ir.operands(op).first()?))?).map(Shape::from);
    match name {
        "Rank" | "Size" | "ToBool" | "L2Loss" | "VarIsInitializedOp" | "LookupTableSize" | "LookupTableSizeV2"
        | "HashTableV2" | "MutableHashTableV2" | "TensorListLength" | "TensorArraySizeV3" | "StringFormat"
        | "Timestamp" | "DeviceIndex" => Some(Shape::new()),
        "HashTable" => vector(2),
        "Shape" => vector(rank_of(known.shape(0))),
        "VariableShape" => vector(rank_of(variable())),
        "InvertPermutation" => known.ranked(0, 1),
        "Where" => Some(smallvec![DYNAMIC, rank_of(known.shape(0))]),
        "LinSpace" => vector(known.size(2)),
        "Range" => vector(range_length(known).unwrap_or(DYNAMIC)),
        "BroadcastArgs" => vector(combined(known.ranked(0, 1)?[0], known.ranked(1, 1)?[0], |a, b| Some(a.max(b)))),
        "PlaceholderWithDefault" if !ir.has_attr(op, "shape") => known.shape(0),
        "Placeholder" | "PlaceholderWithDefault" | "EnsureShape" | "VariableV2" => {
            let stated = ir.attr(op, "shape").and_then(|shape| shape_sizes(ir, shape));
            let stated = stated.map(|sizes| sizes.iter().map(|&size| if size < 0 { DYNAMIC } else { size }).collect());
            if name == "EnsureShape" { merged([stated, known.shape(0)]) } else { stated }
        }
        "Fill"
        | "Empty"
        | "RandomUniform"
        | "RandomUniformInt"
        | "RandomStandardNormal"
        | "TruncatedNormal"
        | "StatelessRandomUniform"
        | "StatelessRandomUniformV2"
        | "StatelessRandomUniformInt"
        | "StatelessRandomUniformIntV2"
        | "StatelessRandomNormal"
        | "StatelessRandomNormalV2"
        | "StatelessTruncatedNormal"
        | "StatelessTruncatedNormalV2"
        | "StridedSliceGrad"
        | "Conv2DBackpropInput"
        | "Conv3DBackpropInputV2"
        | "DepthwiseConv2dNativeBackpropInput"
        | "AvgPoolGrad"
        | "AvgPool3DGrad" => known.listed_shape(0).filter(|sizes| name != "Conv2DBackpropInput" || sizes.len() == 4),
        "Conv2DBackpropFilter" | "Conv3DBackpropFilterV2" | "DepthwiseConv2dNativeBackpropFilter" | "SparseToDense" => {
            known.listed_shape(1)
        }
        "ScatterNd" => known.listed_shape(2),
        "BroadcastTo" => broadcast_to(known),
        "AddN" | "ReluGrad" | "Relu6Grad" | "EluGrad" | "SeluGrad" | "LeakyReluGrad" | "SoftplusGrad"
        | "SoftsignGrad" => merged((0..known.count()).map(|operand| known.shape(operand))),
        "Select" => merged([known.shape(1), known.shape(2)]),
        "SelectV2" => broadcast(known),
        "Equal" | "NotEqual" if !known.flag("incompatible_shape_error") => {
            let (left, right) = (known.shape(0)?, known.shape(1)?);
            Some(broadcast_shape(&left, &right).unwrap_or_default())
        }
        "Equal" | "NotEqual" => broadcast(known),
        "Sum" | "Mean" | "Prod" | "Max" | "Min" | "All" | "Any" | "EuclideanNorm" => {
            reduced(known, known.flag("keep_dims"))
        }
        "ArgMax" | "ArgMin" => reduced(known, false),
        "ResourceGather" => {
            rearranging::gathered(variable()?, known.shape(1)?, known.attr("batch_dims"), known.attr("batch_dims"))
        }
        "ResourceGatherNd" => rearranging::gathered_nd(variable()?, known.shape(1)?),
        _ if KEEP_FIRST_SHAPE.split_whitespace().any(|each| each == name) => known.shape(0),
        _ if ir.info(op).hooks.get::<Broadcasting>().is_some() => broadcast(known),
        _ if ir.has_trait(op, Trait::SameOperandsAndResultShape) => {
            merged((0..known.count()).map(|operand| known.shape(operand)))
        }
        _ => rearranging::single(known, name).or_else(|| network::single(known, name)),
    }
}

/// Those whose definitions do not say so.
const KEEP_FIRST_SHAPE: &str = "Softmax LogSoftmax Cumsum Cumprod CumulativeLogsumexp MatrixBandPart MatrixSetDiag \
    MatrixSetDiagV2 MatrixSetDiagV3 MatrixInverse Cholesky TensorScatterUpdate TensorScatterAdd TensorScatterSub \
    TensorScatterMax TensorScatterMin TensorStridedSliceUpdate FakeQuantWithMinMaxArgs FakeQuantWithMinMaxVars \
    FakeQuantWithMinMaxVarsPerChannel QuantizeAndDequantizeV2 QuantizeAndDequantizeV3 QuantizeAndDequantizeV4 Dequantize \
    ReverseV2 ReverseSequence Roll ClipByValue LRN Print PreventGradient CheckNumerics ZerosLike OnesLike InplaceUpdate \
    InplaceAdd MaxPoolGrad MaxPool3DGrad FFT FFT2D FFT3D IFFT IFFT2D IFFT3D AsString StringToNumber StringLower StringUpper \
    StringStrip StringLength StringToHashBucketFast StaticRegexReplace Bucketize AdjustContrastv2 AdjustHue \
    AdjustSaturation RGBToHSV HSVToRGB XlaSharding Elu Selu Softplus Softsign Erf Erfc Rint Round IsNan IsInf IsFinite";

pub fn merged(shapes: impl IntoIterator<Item = Sizes>) -> Sizes {
    let mut ranked = shapes.into_iter().flatten();
    let first = ranked.next()?;
    ranked.try_fold(first, |known, shape| merged_shape(&known, &shape))
}

fn broadcast(known: &Known) -> Sizes {
    (1..known.count()).try_fold(known.shape(0)?, |whole, operand| broadcast_shape(&whole, &known.shape(operand)?))
}

/// A size of the input other than 1 cannot grow.
fn broadcast_to(known: &Known) -> Sizes {
    let mut sizes = known.listed_shape(1)?;
    for (size, &given) in sizes.iter_mut().rev().zip(known.shape(0).unwrap_or_default().iter().rev()) {
        if *size == DYNAMIC && given > 1 {
            *size = given;
        }
    }
    Some(sizes)
}

fn range_length(known: &Known) -> Option<i64> {
    let (start, limit, step) = (known.int(0)?, known.int(1)?, known.int(2)?);
    let is_reachable = step != 0 && (start == limit || (start < limit) == (step > 0));
    is_reachable.then(|| limit.abs_diff(start).div_ceil(step.unsigned_abs()))?.try_into().ok()
}

fn reduced(known: &Known, keeps_rank: bool) -> Sizes {
    let input = known.shape(0)?;
    let Some(axes) = known.ints(1) else {
        let is_one_axis = matches!(known.ir.op_name(known.op), "tf.ArgMax" | "tf.ArgMin");
        return unknown_sizes(input.len() as i64 - i64::from(is_one_axis)).filter(|_| keeps_rank || is_one_axis);
    };
    let axes: Vec<_> = axes.iter().map(|&axis| axis_in(&input, axis)).collect::<Option<_>>()?;
    let size = |(axis, &size): (usize, &i64)| if axes.contains(&axis) { keeps_rank.then_some(1) } else { Some(size) };
    Some(input.iter().enumerate().filter_map(size).collect())
}
