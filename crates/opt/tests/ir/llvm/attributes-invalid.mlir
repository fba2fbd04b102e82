// RUN: irlab-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected one of [external, available_externally, linkonce, linkonce_odr, weak, weak_odr, appending, internal,}}
// expected-error @below {{failed to parse LinkageAttr parameter 'linkage' which is to be a `linkage::Linkage`}}
"demo.op"() {a = #llvm.linkage<strong>} : () -> ()

// -----

// expected-error @below {{expected keyword for Calling Conventions}}
// expected-error @below {{failed to parse CConvAttr parameter 'CallingConv' which is to be a `CConv`}}
"demo.op"() {a = #llvm.cconv<1>} : () -> ()

// -----

// expected-error @below {{invalid debug info debug info tag name: DW_TAG_basic_type}}
// expected-error @below {{failed to parse LLVM_DIBasicTypeAttr parameter 'tag' which is to be a `unsigned`}}
"demo.op"() {a = #llvm.di_basic_type<tag = DW_TAG_basic_type, name = "i">} : () -> ()

// -----

// expected-error @below {{struct is missing required parameter: name}}
"demo.op"() {a = #llvm.di_basic_type<sizeInBits = 8>} : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_DILabelAttr parameter 'scope' which is to be a `DIScopeAttr`}}
"demo.op"() {a = #llvm.di_label<scope = #llvm.di_null_type>} : () -> ()

// -----

// expected-error @below {{expected one of [Virtual, PureVirtual, LocalToUnit, Definition, Optimized, Pure, Elemental, Recursive,}}
// expected-error @below {{failed to parse LLVM_DISubprogramAttr parameter 'subprogramFlags' which is to be a `DISubprogramFlags`}}
"demo.op"() {a = #llvm.di_subprogram<subprogramFlags = "Definition|Fast">} : () -> ()

// -----

// expected-error @below {{invalid debug info debug info operation encoding name: DW_OP_dref}}
// expected-error @below {{failed to parse LLVM_DIExpressionElemAttr parameter 'opcode' which is to be a `unsigned`}}
// expected-error @below {{failed to parse LLVM_DIExpressionAttr parameter 'operations' which is to be a}}
"demo.op"() {a = #llvm.di_expression<[DW_OP_dref]>} : () -> ()

// -----

// expected-error @below {{encountered unknown attribute encoding "signed"}}
// expected-error @below {{failed to parse LLVM_DIExpressionAttr parameter 'operations' which is to be a}}
"demo.op"() {a = #llvm.di_expression<[DW_OP_LLVM_convert(8, signed)]>} : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_AccessGroupAttr parameter 'id' which is to be a `DistinctAttr`}}
"demo.op"() {a = #llvm.access_group<id = 1>} : () -> ()

// -----

// expected-error @below {{id of an alias scope must be a StringAttr or a DistrinctAttr}}
"demo.op"() {a = #llvm.alias_scope<id = 1, domain = <id = "d">>} : () -> ()

// -----

// expected-error @below {{target features can not be null or empty}}
"demo.op"() {a = #llvm.target_features<[""]>} : () -> ()

// -----

// expected-error @below {{target features must start with '+' or '-'}}
"demo.op"() {a = #llvm.target_features<["avx"]>} : () -> ()

// -----

// expected-error @below {{target features can not contain ','}}
"demo.op"() {a = #llvm.target_features<["+a,+b"]>} : () -> ()

// -----

// expected-error @below {{invalid kind of type specified: expected builtin.integer, but found 'f32'}}
"demo.op"() {a = #llvm.constant_range<f32, 0, 1>} : () -> ()

// -----

// expected-error @below {{only integer and string values are currently supported for unknown key '"a"'}}
"demo.op"() {a = #llvm.mlir.module_flag<error, "a", 1.0>} : () -> ()

// -----

// expected-error @below {{'CG Profile' key expects an array of '#llvm.cgprofile_entry'}}
"demo.op"() {a = #llvm.mlir.module_flag<error, "CG Profile", [1]>} : () -> ()

// -----

// expected-error @below {{'ProfileSummary' key expects a '#llvm.profile_summary' attribute}}
"demo.op"() {a = #llvm.mlir.module_flag<error, "ProfileSummary", 1>} : () -> ()

// -----

// expected-error @below {{expected a type or a quoted string}}
"demo.op"() {a = #dlti.dl_entry<1, 1>} : () -> ()

// -----

// expected-error @below {{repeated DLTI key: "a"}}
"demo.op"() {a = #dlti.dl_spec<"a" = 1, "a" = 2>} : () -> ()

// -----

// expected-error @below {{empty string as DLTI key is not allowed}}
"demo.op"() {a = #dlti.map<"" = 1>} : () -> ()

// -----

// expected-error @below {{no DLTI entries provided}}
"demo.op"() {a = #dlti.target_device_spec<>} : () -> ()

// -----

// expected-error @below {{type as DLTI key is not allowed}}
"demo.op"() {a = #dlti.target_device_spec<#dlti.dl_entry<i32, 1>>} : () -> ()

// -----

// expected-error @below {{value associated with key "a" is not a DLTI device spec}}
"demo.op"() {a = #dlti.target_system_spec<"a" = 1>} : () -> ()

// -----

// expected-error @below {{non-string key of DLTI system spec}}
"demo.op"() {a = #dlti.target_system_spec<#dlti.dl_entry<i32, 1>>} : () -> ()

// -----

// expected-error @below {{repeated device ID in dlti.target_system_spec: "a"}}
"demo.op"() {a = #dlti.target_system_spec<"a" = #dlti.target_device_spec<"b" = 1>, "a" = #dlti.target_device_spec<"b" = 1>>} : () -> ()

// -----

// expected-error @below {{"llvm.noalias" attribute attached to non-pointer LLVM type}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error @below {{"llvm.byval" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----

// expected-error @below {{"llvm.align" should be an integer attribute}}
llvm.func @f(!llvm.ptr {llvm.align = "8"})

// -----

// expected-error @below {{"llvm.noundef" should be a unit attribute}}
llvm.func @f(i32 {llvm.noundef = 1})

// -----

// expected-error @below {{"llvm.signext" attribute attached to non-integer LLVM type}}
func.func private @f(index {llvm.zeroext}, f32 {llvm.signext})

// -----

// expected-error @below {{"llvm.readonly" is not a valid result attribute}}
llvm.func @f() -> (!llvm.ptr {llvm.readonly})

// -----

// expected-error @below {{cannot attach result attributes to functions with a void return}}
func.func private @f() -> (!llvm.void {llvm.noundef})

// -----

// expected-error @below {{expected 'llvm.data_layout' to be a string attributes}}
module attributes {llvm.data_layout = 1} {}

// -----

// expected-error @below {{invalid data layout descriptor: empty specification is not allowed}}
module attributes {llvm.data_layout = "e-"} {}

// -----

// expected-error @below {{invalid data layout descriptor: unknown specifier 'x'}}
module attributes {llvm.data_layout = "x"} {}

// -----

// expected-error @below {{invalid data layout descriptor: malformed specification, must be just 'e' or 'E'}}
module attributes {llvm.data_layout = "e1"} {}

// -----

// expected-error @below {{invalid data layout descriptor: unknown mangling mode}}
module attributes {llvm.data_layout = "m:z"} {}

// -----

// expected-error @below {{invalid data layout descriptor: malformed specification, must be of the form}}
module attributes {llvm.data_layout = "p:8"} {}

// -----

// expected-error @below {{invalid data layout descriptor: pointer size must be a non-zero 24-bit integer}}
module attributes {llvm.data_layout = "p:0:8"} {}

// -----

// expected-error @below {{invalid data layout descriptor: ABI alignment must be a power of two times the byte width}}
module attributes {llvm.data_layout = "p:64:24"} {}

// -----

// expected-error @below {{invalid data layout descriptor: preferred alignment cannot be less than the ABI alignment}}
module attributes {llvm.data_layout = "p:64:64:32"} {}

// -----

// expected-error @below {{invalid data layout descriptor: index size cannot be larger than the pointer size}}
module attributes {llvm.data_layout = "p:64:64:64:128"} {}

// -----

// expected-error @below {{invalid data layout descriptor: 'z' is not a valid pointer specification flag}}
module attributes {llvm.data_layout = "pz:64:64"} {}

// -----

// expected-error @below {{invalid data layout descriptor: address space 0 cannot be unstable or have external state}}
module attributes {llvm.data_layout = "pu:64:64"} {}

// -----

// expected-error @below {{invalid data layout descriptor: i8 must be 8-bit aligned}}
module attributes {llvm.data_layout = "i8:16"} {}

// -----

// expected-error @below {{invalid data layout descriptor: ABI alignment component cannot be empty}}
module attributes {llvm.data_layout = "i32:"} {}

// -----

// expected-error @below {{invalid data layout descriptor: size must be zero}}
module attributes {llvm.data_layout = "a1:8"} {}

// -----

// expected-error @below {{invalid data layout descriptor: stack natural alignment must be non-zero}}
module attributes {llvm.data_layout = "S0"} {}

// -----

// expected-error @below {{invalid data layout descriptor: unknown function pointer alignment type 'x'}}
module attributes {llvm.data_layout = "Fx8"} {}

// -----

// expected-error @below {{invalid data layout descriptor: address space must be a 24-bit integer}}
module attributes {llvm.data_layout = "Aa"} {}

// -----

// expected-error @below {{invalid data layout descriptor: size must be a non-zero 24-bit integer}}
module attributes {llvm.data_layout = "n8:0"} {}

// -----

// expected-error @below {{invalid data layout descriptor: address space 0 cannot be non-integral}}
module attributes {llvm.data_layout = "ni:0"} {}

// -----

// expected-error @below {{'dlti.dl_spec' is expected to be a #dlti.dl_spec attribute}}
module attributes {dlti.dl_spec = 1} {}

// -----

// expected-error @below {{attribute 'dlti.size' not supported by dialect}}
module attributes {dlti.size = 1} {}

// -----

// expected-error @below {{'dlti.endianness' data layout entry is expected to be either 'big' or 'little'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @below {{unknown data layout entry name: dlti.size}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.size" = 1>} {}

// -----

// expected-error @below {{expected integer attribute in the data layout entry for 'index'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @below {{expected a dense i64 elements attribute in the data layout entry #dlti.dl_entry<i32, 32 : i64>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = 32>} {}

// -----

// expected-error @below {{expected 1 or 2 elements in the data layout entry #dlti.dl_entry<f32, dense<8> : vector<3xi64>>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<8> : vector<3xi64>>} {}

// -----

// expected-error @below {{preferred alignment is expected to be greater than or equal to the abi alignment in data layout entry}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<[16, 8]> : vector<2xi64>>} {}

// -----

// expected-error @below {{unexpected data layout for a built-in type}}
module attributes {dlti.dl_spec = #dlti.dl_spec<vector<2xi32> = 1>} {}

// -----

// expected-error @below {{data layout specified for a type that does not support it}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.void = 1>} {}

// -----

// expected-error @below {{expected layout attribute for '!llvm.ptr' to be a dense integer elements attribute with 3 or 4 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = 64>} {}

// -----

// expected-error @below {{expected i64 parameters for '!llvm.ptr'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<8> : vector<3xi32>>} {}

// -----

// expected-error @below {{preferred alignment is expected to be at least as large as ABI alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64, 64, 32]> : vector<3xi64>>} {}

// -----

// expected-error @below {{unexpected layout attribute for struct '!llvm.struct<(i32)>'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i32)> = dense<8> : vector<1xi64>>} {}

// -----

// expected-note @below {{enclosing op with data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 1>} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 2>} {}
}

// -----

// expected-error @below {{expects at most one data layout attribute}}
// expected-note @below {{'demo.a' is a data layout attribute}}
// expected-note @below {{'demo.b' is a data layout attribute}}
module attributes {demo.a = #dlti.dl_spec<index = 32>, demo.b = #dlti.dl_spec<index = 32>} {}

// -----

// expected-note @below {{enclosing op with data layout}}
module attributes {demo.outer = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}
