use super::Decoded;
use super::layout::Field::*;
use super::layout::{self, Layout, case};
use crate::entries::{Entry, Fields};
use crate::spelling::{dimension, joined};

pub fn attr<'b>(f: &mut Fields<'_, 'b>) -> Decoded<'b> {
    let code = f.number()?;
    if let Some((start, layout)) = layout_of(code) {
        return layout::read(f, start, layout).map(Some);
    }
    Ok(Some(Entry::plain(match code {
        2 => format!("#stablehlo<comparison_direction {}>", case(f, "stablehlo.ComparisonDirection")?),
        3 => format!("#stablehlo<comparison_type {}>", case(f, "stablehlo.ComparisonType")?),
        6 => format!("#stablehlo<fft_type {}>", case(f, "stablehlo.FftType")?),
        8 => format!("#stablehlo<precision {}>", case(f, "stablehlo.Precision")?),
        9 => format!("#stablehlo<rng_algorithm {}>", case(f, "stablehlo.RngAlgorithm")?),
        10 => format!("#stablehlo<rng_distribution {}>", case(f, "stablehlo.RngDistribution")?),
        12 => format!("#stablehlo<transpose {}>", case(f, "stablehlo.Transpose")?),
        13 => format!("#stablehlo.bounds<{}>", joined(f.signed_list()?.into_iter().map(dimension))),
        16 => format!("#stablehlo.result_accuracy_mode<{}>", case(f, "stablehlo.ResultAccuracyMode")?),
        19 => format!("#stablehlo<sub_axis_info({}){}>", f.signed()?, f.signed()?),
        _ => return Ok(None),
    })))
}

fn layout_of(code: u64) -> Option<(&'static str, Layout)> {
    Some(match code {
        1 => ("#stablehlo.channel_handle<", &[("handle", Signed), ("type", Signed)]),
        4 => (
            "#stablehlo.conv<raw ",
            &[
                ("input_batch_dimension", Signed),
                ("input_feature_dimension", Signed),
                ("input_spatial_dimensions", SignedList),
                ("kernel_input_feature_dimension", Signed),
                ("kernel_output_feature_dimension", Signed),
                ("kernel_spatial_dimensions", SignedList),
                ("output_batch_dimension", Signed),
                ("output_feature_dimension", Signed),
                ("output_spatial_dimensions", SignedList),
            ],
        ),
        5 => (
            "#stablehlo.dot<",
            &[
                ("lhs_batching_dimensions", SignedList),
                ("rhs_batching_dimensions", SignedList),
                ("lhs_contracting_dimensions", SignedList),
                ("rhs_contracting_dimensions", SignedList),
            ],
        ),
        7 => (
            "#stablehlo.gather<",
            &[
                ("offset_dims", SignedList),
                ("collapsed_slice_dims", SignedList),
                ("operand_batching_dims", SignedList),
                ("start_indices_batching_dims", SignedList),
                ("start_index_map", SignedList),
                ("index_vector_dim", Signed),
            ],
        ),
        11 => (
            "#stablehlo.scatter<",
            &[
                ("update_window_dims", SignedList),
                ("inserted_window_dims", SignedList),
                ("input_batching_dims", SignedList),
                ("scatter_indices_batching_dims", SignedList),
                ("scatter_dims_to_operand_dims", SignedList),
                ("index_vector_dim", Signed),
            ],
        ),
        14 => (
            "#stablehlo.output_operand_alias<",
            &[("output_tuple_indices", SignedList), ("operand_index", Signed), ("operand_tuple_indices", SignedList)],
        ),
        15 => (
            "#stablehlo.dot_algorithm<",
            &[
                ("lhs_precision_type", Type),
                ("rhs_precision_type", Type),
                ("accumulation_type", Type),
                ("lhs_component_count", Signed),
                ("rhs_component_count", Signed),
                ("num_primitive_operations", Signed),
                ("allow_imprecise_accumulation", Bool),
            ],
        ),
        17 => ("#stablehlo.result_accuracy<", &[("atol", Double), ("rtol", Double), ("ulps", Signed), ("mode", Attr)]),
        18 => ("#stablehlo.replica_group_mesh_axes<", &[("mesh", Attr), ("axes", Attrs)]),
        20 => ("#stablehlo.axis_ref<", &[("name", Text), ("sub_axis_info", AttrIfSet)]),
        21 => ("#stablehlo.mesh_axis<", &[("name", Text), ("size", Signed)]),
        22 => ("#stablehlo.mesh<", &[("axes", Attr), ("device_ids", AttrIfSet)]),
        _ => return None,
    })
}

pub fn ty<'b>(f: &mut Fields<'_, 'b>) -> Decoded<'b> {
    Ok(Some(Entry::plain(match f.number()? {
        0 => "!stablehlo.token".into(),
        1 => format!("!stablehlo.future<{}>", joined(f.each(Fields::ty)?)),
        _ => return Ok(None),
    })))
}

/// Its comparisons have the cases of StableHLO's.
pub fn chlo_attr<'b>(f: &mut Fields<'_, 'b>) -> Decoded<'b> {
    Ok(Some(Entry::plain(match f.number()? {
        0 => format!("#chlo<comparison_direction {}>", case(f, "stablehlo.ComparisonDirection")?),
        1 => format!("#chlo<comparison_type {}>", case(f, "stablehlo.ComparisonType")?),
        _ => return Ok(None),
    })))
}
