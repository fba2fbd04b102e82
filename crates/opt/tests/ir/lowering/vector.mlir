// RUN: irlab-opt %s --convert-to-llvm

func.func @a(%f: f32, %i: i8, %b: i1, %x: index, %h: f16, %v: vector<4xf32>, %w: vector<2x4xf32>, %m: memref<?xf32>) {
vector.print %i : i8
vector.print %b : i1
vector.print %x : index
vector.print %h : f16
vector.print str "hi"
%0 = vector.broadcast %f : f32 to vector<4xf32>
%1 = vector.extract %w[1,2] : f32 from vector<2x4xf32>
%2 = vector.insert %f, %w[1,%x] : f32 into vector<2x4xf32>
%4 = vector.load %m[%x] : memref<?xf32>, vector<4xf32>
%5 = vector.from_elements %f, %1 : vector<2xf32>
%6 = vector.broadcast %f : f32 to vector<2x2xf32>
%s = vector.shuffle %v, %5 [0, 5] : vector<4xf32>, vector<2xf32>
%l = vector.interleave %5, %s : vector<2xf32> -> vector<4xf32>
%a = vector.fma %v, %l, %0 : vector<4xf32>
%c = vector.bitcast %v : vector<4xf32> to vector<2xi64>
vector.store %a, %m[%x] : memref<?xf32>, vector<4xf32>
%t = memref.alloca() : memref<2xvector<4xf32>>
%u = vector.type_cast %t : memref<2xvector<4xf32>> to memref<vector<2x4xf32>>
return }
