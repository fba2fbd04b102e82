// title: An index gets a width
// passes: convert-index-to-llvm

func.func @tiles(%n: index, %size: index) -> index {
  %count = index.ceildivu %n, %size
  return %count : index
}
