// title: Variants: one type, three old spellings

// It began as a keyword, became a string that belongs
// to a dialect, and then lost the quotes.
// The result shows how it is written today.
func @keyword(tensor<4xtf_variant>, tensor<tf_resource>)
func @quoted(tensor<4x!tf<"variant">>)
func @pretty(tensor<4x!tf.variant<tensor<?xf32>>>)
