// title: Every location becomes unknown
// passes: strip-debuginfo

// The page prints no locations. To see them, add --mlir-print-debuginfo to the command.
func.func @f() {
  return loc("model.py":12:4)
}
