// title: Variants: a tensor of tensors
// error: invalid tensor element type

// A tensor cannot hold tensors, which might differ in
// shape. It can hold variants, which hide one inside.
// To repair it, write the inner type as
// !tf_type.variant<tensor<?xf32>>.
func.func private @ragged(tensor<8xtensor<?xf32>>)
