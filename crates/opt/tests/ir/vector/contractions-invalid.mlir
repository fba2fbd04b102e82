// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected an indexing map for each vector operand}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>], iterator_types = ["parallel", "reduction"]} %ab, %b, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to have 3 number of inputs}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction", "reduction"]} %ab, %b, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to have no symbols}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k)[s] -> (i, k)>, affine_map<(i, k)[s] -> (k)>, affine_map<(i, k)[s] -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %b, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 1 to have 1 number of outputs}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %b, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to be a projected permutation of its inputs}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %b, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected at least one contracting dimension pair}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "parallel"]} %ab, %b, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{custom op 'vector.contract' unexpected iterator_type (window)}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "window"]} %ab, %b, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op invalid contracting dimension map}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %a, %a : vector<2x3xf32>, vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op invalid contracting dimension map}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %ab, %a : vector<2x3xf32>, vector<2x3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> ()>], iterator_types = ["parallel", "reduction"]} %ab, %b, %x : vector<2x3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape, expected: 'vector<2xf32>'}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %b, %b : vector<2x3xf32>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected all dimensions to be either a LHS or a RHS dimension}}
  %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> (i)>], iterator_types = ["parallel", "parallel", "reduction"]} %ab, %b, %a : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%b: vector<3xf32>, %x: f32) {
  // expected-error @below {{'vector.contract' op invalid indexing maps are non-invertible: ((d0, d1) -> (d1, d1))}}
  %r = vector.contract {indexing_maps = [affine_map<(j, k) -> (k)>, affine_map<(j, k) -> (k)>, affine_map<(j, k) -> ()>], iterator_types = ["parallel", "reduction"]} %b, %b, %x : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%u: vector<3xui8>, %n: i32) {
  // expected-error @below {{'vector.contract' op only supports signless integer types}}
  %r = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %u, %u, %n : vector<3xui8>, vector<3xui8> into i32
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op unsupported contraction type}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %b, %a {kind = #vector.kind<xor>} : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected 'kind' attribute of type CombiningKind (e.g. 'vector.kind<add>')}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %b, %a {kind = "add"} : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>, %a: vector<2xf32>, %on: vector<3xi1>) {
  // expected-error @below {{custom op 'vector.contract' expected zero or exactly 2 vector mask operands}}
  %r = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ab, %b, %a, %on : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %x: f32) {
  // expected-error @below {{custom op 'vector.contract' expected "iterator_types" array attribute}}
  %r = vector.contract {indexing_maps = []} %a, %a, %x : vector<2xf32>, vector<2xf32> into f32
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{custom op 'vector.outerproduct' expected at least 2 operands}}
  %r = vector.outerproduct %a : vector<2xf32>, f32
  return
}

// -----

func.func @f(%x: f32, %a: vector<2xf32>) {
  // expected-error @below {{custom op 'vector.outerproduct' expected vector type for operand #1}}
  %r = vector.outerproduct %x, %a : f32, vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector for operand #1}}
  %r = vector.outerproduct %ab, %a : vector<2x3xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector for operand #2}}
  %r = vector.outerproduct %a, %ab : vector<2xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected either both or only #2 operand dim to be scalable}}
  %r = vector.outerproduct %s, %a : vector<[4]xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 2-d vector result}}
  %r = "vector.outerproduct"(%a, %b) : (vector<2xf32>, vector<3xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %x: f32) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector result}}
  %r = "vector.outerproduct"(%a, %x) : (vector<2xf32>, f32) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected #2 operand dim to match result dim #2}}
  %r = "vector.outerproduct"(%a, %a) : (vector<2xf32>, vector<2xf32>) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %x: f32) {
  // expected-error @below {{'vector.outerproduct' op expected #1 operand dim to match result dim #1}}
  %r = "vector.outerproduct"(%a, %x) : (vector<2xf32>, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: vector<3xf32>, %ba: vector<3x2xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected operand #3 of same type as result type}}
  %r = "vector.outerproduct"(%a, %b, %ba) : (vector<2xf32>, vector<3xf32>, vector<3x2xf32>) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %x: f32) {
  // expected-error @below {{'vector.outerproduct' op unsupported outerproduct type}}
  %r = vector.outerproduct %a, %x, %a {kind = #vector.kind<and>} : vector<2xf32>, f32
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction rank: 2}}
  %r = vector.reduction <add>, %ab : vector<2x3xf32> into f32
  return
}

// -----

func.func @f(%k: vector<3xi32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction type ''i32'' for kind 'maximumf'}}
  %r = vector.reduction <maximumf>, %k : vector<3xi32> into i32
  return
}

// -----

func.func @f(%a: vector<2xf32>, %n: i32) {
  // expected-error @below {{'vector.reduction' op failed to verify that dest and acc have the same type}}
  %r = "vector.reduction"(%a, %n) <{kind = #vector.kind<add>}> : (vector<2xf32>, i32) -> f32
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.multi_reduction' op destination type 'vector<2xf32>' is incompatible with source type 'vector<2x3xf32>'}}
  %r = vector.multi_reduction <add>, %ab, %a [0] : vector<2x3xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.scan' op reduction dimension 2 has to be less than 2}}
  %r:2 = vector.scan <add>, %ab, %a {inclusive = true, reduction_dim = 2 : i64} : vector<2x3xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %z: vector<f32>) {
  // expected-error @below {{'vector.scan' op initial value rank 0 has to be equal to 1}}
  %r:2 = vector.scan <add>, %ab, %z {inclusive = true, reduction_dim = 1 : i64} : vector<2x3xf32>, vector<f32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.scan' op incompatible input/initial value shapes}}
  %r:2 = vector.scan <add>, %ab, %b {inclusive = true, reduction_dim = 1 : i64} : vector<2x3xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.scan' op unsupported reduction type 'f32' for kind 'or'}}
  %r:2 = vector.scan <or>, %ab, %a {inclusive = true, reduction_dim = 1 : i64} : vector<2x3xf32>, vector<2xf32>
  return
}
