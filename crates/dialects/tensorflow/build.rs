fn main() {
    irlab_opdef::build(&[
        "src/tf_type/tf_type.opdef",
        "src/tf/tf.opdef",
        "src/tf/generated.opdef",
        "src/tf/checks/checks.opdef",
        "src/tf/shapes/shapes.opdef",
        "src/tf/rewrites/rewrites.opdef",
        "src/tf_executor/tf_executor.opdef",
        "src/tf_device/tf_device.opdef",
        "src/tf_saved_model/tf_saved_model.opdef",
        "src/tfg/tfg.opdef",
    ]);
}
