// title: A type with parameters, and a rule that reads them
// error: must have 8 lanes

dialect simd

type pack(lanes: I64Attr & value(1..), element: AnyType)
  format `<` $lanes `,` $element `>`
  rule width(element) * lanes <= 512 "a pack has at most 512 bits"

rule lanes "Joining keeps every lane"
  reason "The result holds the lanes of the low pack, and then those of the high one."

op join(low: !simd.pack, high: !simd.pack) -> (result: !simd.pack): Pure
  rule result.lanes == low.lanes + high.lanes "must have {low.lanes + high.lanes} lanes" under lanes
  format $low `,` $high attr-dict `:` functional-type(operands, results)

// ----- input
func.func @f(%a: !simd.pack<4, f32>) {
  %both = simd.join %a, %a : (!simd.pack<4, f32>, !simd.pack<4, f32>) -> !simd.pack<6, f32>
  return
}
