// title: getelementptr without its first index
// error: indexing a struct is out of bounds

// This should be the address of the y of corner 2: member 1, element 2, member 1.
// But the first index steps over whole shapes, so it needs a 0 in front.
!point = !llvm.struct<(f32, f32)>
!shape = !llvm.struct<(i32, array<3 x !point>)>

llvm.func @last_y(%shape: !llvm.ptr) -> f32 {
  %y = llvm.getelementptr %shape[1, 2, 1] : (!llvm.ptr) -> !llvm.ptr, !shape
  %value = llvm.load %y : !llvm.ptr -> f32
  llvm.return %value : f32
}
