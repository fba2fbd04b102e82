//! The dialects that are generated.

pub struct Source {
    pub dialect: &'static str,
    /// A folder of `crates/dialects`.
    pub family: &'static str,
    /// Under `mlir/Dialect`, without `.td`, and with spaces between them.
    pub files: &'static str,
}

const fn source(dialect: &'static str, family: &'static str, files: &'static str) -> Source {
    Source { dialect, family, files }
}

const TRANSFORM: &str = "Transform/IR/TransformOps Transform/IR/TransformTypes Transform/DebugExtension/DebugExtensionOps \
    Transform/IRDLExtension/IRDLExtensionOps Transform/LoopExtension/LoopExtensionOps \
    Transform/PDLExtension/PDLExtensionOps Transform/SMTExtension/SMTExtensionOps Transform/TuneExtension/TuneExtensionOps \
    Affine/TransformOps/AffineTransformOps ArmNeon/TransformOps/ArmNeonVectorTransformOps \
    ArmSVE/TransformOps/ArmSVEVectorTransformOps Bufferization/TransformOps/BufferizationTransformOps \
    DLTI/TransformOps/DLTITransformOps Func/TransformOps/FuncTransformOps GPU/TransformOps/GPUTransformOps \
    Linalg/TransformOps/LinalgTransformOps Linalg/TransformOps/LinalgMatchOps MemRef/TransformOps/MemRefTransformOps \
    NVGPU/TransformOps/NVGPUTransformOps SCF/TransformOps/SCFTransformOps \
    SparseTensor/TransformOps/SparseTensorTransformOps Tensor/TransformOps/TensorTransformOps \
    Vector/TransformOps/VectorTransformOps X86Vector/TransformOps/X86VectorTransformOps XeGPU/TransformOps/XeGPUTransformOps";

pub const SOURCES: &[Source] = &[
    source("bufferization", "buffers", "Bufferization/IR/BufferizationOps"),
    source("complex", "vector", "Complex/IR/ComplexOps Complex/IR/ComplexAttributes"),
    source("dlti", "llvm", "DLTI/DLTIAttrs"),
    source("gpu", "gpu", "GPU/IR/GPUOps"),
    source("llvm", "llvm", "LLVMIR/LLVMOps LLVMIR/LLVMIntrinsicOps LLVMIR/LLVMTypes"),
    source("quant", "tosa", "Quant/IR/QuantOps"),
    source("tosa", "tosa", "Tosa/IR/TosaOps"),
    source("vector", "vector", "Vector/IR/VectorOps"),
    source("acc", "others", "OpenACC/OpenACCOps"),
    source("amdgpu", "others", "AMDGPU/IR/AMDGPU"),
    source("amx", "others", "AMX/AMX"),
    source("arm_neon", "others", "ArmNeon/ArmNeon"),
    source("arm_sme", "others", "ArmSME/IR/ArmSMEOps ArmSME/IR/ArmSMEIntrinsicOps"),
    source("arm_sve", "others", "ArmSVE/IR/ArmSVE"),
    source("async", "others", "Async/IR/AsyncOps"),
    source("emitc", "others", "EmitC/IR/EmitC"),
    source("irdl", "others", "IRDL/IR/IRDLOps"),
    source("ml_program", "others", "MLProgram/IR/MLProgramOps MLProgram/IR/MLProgramAttributes"),
    source("mpi", "others", "MPI/IR/MPIOps"),
    source("nvgpu", "others", "NVGPU/IR/NVGPUOps"),
    source("nvvm", "others", "LLVMIR/NVVMOps"),
    source("omp", "others", "OpenMP/OpenMPOps"),
    source("pdl", "others", "PDL/IR/PDLOps"),
    source("pdl_interp", "others", "PDLInterp/IR/PDLInterpOps"),
    source("ptr", "others", "Ptr/IR/PtrOps"),
    source("rocdl", "others", "LLVMIR/ROCDLOps LLVMIR/LLVMTypes"),
    source("shape", "others", "Shape/IR/ShapeOps"),
    source("shard", "others", "Shard/IR/ShardOps"),
    source("smt", "others", "SMT/IR/SMT"),
    source("sparse_tensor", "others", "SparseTensor/IR/SparseTensorOps"),
    source("spirv", "others", "SPIRV/IR/SPIRVOps SPIRV/IR/SPIRVAttributes"),
    source("transform", "others", TRANSFORM),
    source("wasmssa", "others", "WasmSSA/IR/WasmSSAOps"),
    source("x86vector", "others", "X86Vector/X86Vector"),
    source("xegpu", "others", "XeGPU/IR/XeGPU"),
    source("xevm", "others", "LLVMIR/XeVMOps LLVMIR/LLVMTypes"),
];
