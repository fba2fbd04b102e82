// title: Ops of your own dialect
// passes: cse

// Any dialect can be written in generic form. Its ops have no
// definition here, so only their structure is checked, and cse
// must assume that they have effects.
func.func @draw(%size: f32) -> !shapes.picture {
  %a = arith.mulf %size, %size : f32
  %b = arith.mulf %size, %size : f32
  %left = "shapes.circle"(%a) {fill = #shapes.color<red>} : (f32) -> !shapes.picture
  %right = "shapes.circle"(%b) {fill = #shapes.color<red>} : (f32) -> !shapes.picture
  %both = "shapes.beside"(%left, %right) : (!shapes.picture, !shapes.picture) -> !shapes.picture
  return %both : !shapes.picture
}
